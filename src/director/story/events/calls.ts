import { add } from '../../../library/modelling/placement.ts';
import { pairsOf } from '../../../library/vocabulary/lists.ts';
import type { Beat } from '../../../script/script.ts';
import { isA } from '../../cast/scene.ts';
import { metresOf } from '../../lines.ts';
import type { Body } from '../body.ts';
import type { Story } from '../story.ts';

/** Each sound, with the verbs that make it. */
const CALLS = new Map(
  pairsOf({
    'Woof!': 'bark',
    'Meow!': 'meow',
    'Moo!': 'moo',
    'Quack!': 'quack',
    'Neigh!': 'neigh',
    'Baa!': 'bleat',
    'Oink!': 'oink',
    'Cluck!': 'cluck',
    'Hiss!': 'hiss',
    Purr: 'purr',
    'Roar!': 'roar',
    'Grrr!': 'growl snarl',
    'Awooo!': 'howl',
    'Cock-a-doodle-doo!': 'crow',
    'Ribbit!': 'croak',
    'Hoo!': 'hoot',
    'Squeak!': 'squeak',
    'Squawk!': 'squawk',
    'Toot!': 'trumpet whistle',
    'Honk!': 'honk',
    'Beep!': 'beep',
    'Ding!': 'ring chime toll',
    'Boo!': 'scare frighten startle',
  }),
);

/** These are written for a person too. */
const OUTBURSTS = new Map(pairsOf({ 'Achoo!': 'sneeze', 'Burp!': 'burp', 'Hic!': 'hiccup' }));

/** An animal's or a thing's sound cannot be seen, so it is written in a bubble. It does not wait. */
export function callOut(story: Story, body: Body, beat: Beat, seconds: number): void {
  const text =
    beat.text ?? OUTBURSTS.get(beat.does) ?? (isA(body.actor, 'person') ? undefined : CALLS.get(beat.does));
  if (!text) return;
  // The bubble needs room over its head.
  story.coverage.see({ min: body.center, max: add(body.center, [0, body.height * 0.5 + 1.3, 0]) });
  const { now: from } = story;
  story.lines.push({
    as: 'speech',
    text,
    figure: body.index,
    feels: beat.feels,
    metres: metresOf(body.actor),
    from,
    to: from + seconds,
  });
}

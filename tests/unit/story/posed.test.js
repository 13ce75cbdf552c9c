import { expect, test } from 'vitest';
import { THING_WORDS } from '../../../src/library/generated/catalog.ts';
import { loadThing } from '../../../src/library/load.ts';
import { direct } from '../../../src/studio/direct.ts';

const STATES = /^(open|shut|on|off|full|empty)$/;

/** The states that a thing is put in, in order, from before its scene opens. */
async function statesOf(prompt, thing) {
  const { shots, cast } = await direct(prompt, { seed: 1 });
  const { cues } = shots[0].figures.find(({ role }) => cast[role].thing === thing);
  return cues
    .filter(({ kind, motion }) => kind === 'pose' && STATES.test(motion))
    .sort((a, b) => a.from - b.from)
    .map(({ motion }) => motion);
}

test.each([
  ['a girl raises a flag and then lowers it', 'flag', ['shut', 'open', 'shut']],
  ['an armadillo walks and then curls up', 'armadillo', ['open', 'shut']],
  ['a tulip blooms and then a bee arrives', 'tulip', ['shut', 'open']],
  ['a boy waves and then a geyser erupts', 'geyser', ['off', 'on']],
  ['a dog barks and then the leaves fall off a tree', 'tree', ['empty']],
  ['a dog barks and then a leaf falls off a tree', 'tree', []],
  ['a turtle walks and then hides behind a rock', 'turtle', []],
])('%s', async (prompt, thing, states) => {
  expect(await statesOf(prompt, thing)).toEqual(states);
});

test('a thing lists verbs only for a pair of poses that it has', async () => {
  const pairs = [
    ['open', 'shut'],
    ['on', 'off'],
    ['full', 'empty'],
  ];
  const lacking = [];
  for (const name of Object.keys(THING_WORDS)) {
    const { posedBy = {}, motions = {} } = await loadThing(name);
    for (const pair of pairs)
      if (pair.some((state) => posedBy[state]) && !pair.some((state) => motions[state])) lacking.push(name);
  }
  expect(lacking).toEqual([]);
});

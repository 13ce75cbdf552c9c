import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { PREMISES } from '../../../library/vocabulary/premises.ts';
import { isStaged, type DraftBeat, type Entity } from '../../draft/draft.ts';
import type { Span } from '../../span.ts';
import { bringToLife } from './alive.ts';
import { clear, gearFor, moveTo } from './recasting.ts';
import type { Story } from './story.ts';

/** The fewest that make a company. */
const COMPANY = 3;

/** What the first sentence says of its list of subjects, if there is more of the story after it. */
function predicateOf(prompt: string): Span | undefined {
  const found = /^([^.!?]*,[^.!?]*\band\b[^.!?,]*?)\b(?:are|were)\b[^.!?]*(?=[.!?]\s+\S)/i.exec(prompt);
  return found ? { start: found[1]!.length, end: found[0].length } : undefined;
}

/** Whether the story has a thing sat in, played or opened, for which it must stay what it is. */
const keepsItsShape = (one: Entity, beats: readonly DraftBeat[]): boolean =>
  beats.some(({ who, does, what, to, where, with: tool }) => {
    const { kind } = VERBS.get(does)!;
    if (who.includes(one)) return kind === 'switch' || (kind === 'emit' && !what);
    return (to === one && (where === 'into' || where === 'onto')) || what === one || tool === one;
  });

/**
 * "A duck, a sponge and a guitar are in a boat race. The duck…" says where the story is and who is in it, and is no
 * event to be read word by word. It becomes the world, and one beat that introduces them all.
 */
export function takePremise(opening: string, story: Story): void {
  const { prompt, scenes, ledger } = story;
  const [scene] = scenes.all;
  const words = predicateOf(opening);
  const who = [...scene!.cast].filter((one) => isStaged(one) && words && one.noun.end <= words.start);
  if (!words || who.length < COMPANY || scenes.all.length > 1) return;
  const said = ` ${prompt.slice(words.start, words.end).toLowerCase().replace(/\W+/g, ' ')} `;
  const [, world, does, gear] =
    PREMISES.find(([wordings]) => listOf(wordings).some((each) => said.includes(` ${each} `))) ?? [];
  if (!world || !does) return;

  const [next, ...rest] = scene!.beats.filter((each) => each.words.start >= words.end);
  if (!next) return;
  next.together = undefined;
  const beat: DraftBeat = { who: who.filter((one) => !keepsItsShape(one, [next, ...rest])), does, words };
  scene!.beats = [beat, next, ...rest];
  clear(words, scene!);
  if (gear) scenes.place(gearFor(gear, { ...words, who }, story), 'background');
  moveTo(world, story);
  scene!.set.hour ??= 'day';
  ledger.credit(words, 'does', beat);
  bringToLife(story);
  beat.who = who;
}

import { VERBS } from '../../../library/verbs/index.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { PREMISES } from '../../../library/vocabulary/premises.ts';
import { isStaged, type DraftBeat } from '../../draft/draft.ts';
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

/** "Kicks the ball while sitting in the barrow" has to get into the barrow first. */
function settledFirst(beats: DraftBeat[]): DraftBeat[] {
  for (const [at, beat] of beats.entries()) {
    const last = beats[at - 1];
    const settles = VERBS.get(beat.does)!.kind === 'ride' || /^(onto|into)$/.test(beat.where ?? '');
    if (!last || !beat.together || !beat.ongoing || !settles || last.who[0] !== beat.who[0]) continue;
    beats.splice(at - 1, 2, beat, last);
    Object.assign(beat, {
      together: last.together,
      ongoing: undefined,
      does: beat.does === 'wait' ? 'get on' : beat.does,
    });
    last.together = undefined;
  }
  return beats;
}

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
  const beat: DraftBeat = { who: [], does, words };
  scene!.beats = [beat, ...settledFirst([next, ...rest])];
  clear(words, scene!);
  if (gear) scenes.place(gearFor(gear, { ...words, who }, story), 'background');
  moveTo(world, story);
  scene!.set.hour ??= 'day';
  ledger.credit(words, 'does', beat);
  // A thing is easiest to name as it is, so it has limbs only if the rest of the story needs them.
  for (const { member } of who) member.has = member.has?.filter((part) => part !== 'face and limbs');
  for (const { member } of who) if (!member.has?.length) delete member.has;
  bringToLife(story);
  beat.who = who;
}

import { direct } from '../../../src/studio/direct.ts';
import { Viewing } from '../../../tools/bench/stories/viewing.ts';

/** A prompt's one shot, with what each of its things does in each beat. */
export async function story(prompt) {
  const screenplay = await direct(prompt, { seed: 1 });
  const { shots, cast, timeline } = screenplay;
  const figureOf = (thing) => shots[0].figures.find(({ role }) => cast[role].thing === thing);
  const movesOf = (thing) => figureOf(thing).cues.filter(({ kind }) => kind === 'move');
  const posesOf = (thing) =>
    figureOf(thing).cues.flatMap(({ kind, motion }) => (kind === 'pose' ? motion : []));
  /** Where a thing is when a beat has ended. */
  const after = (beat, thing) =>
    movesOf(thing).findLast(({ from }) => from < timeline[beat].to)?.place ?? figureOf(thing);
  return { screenplay, shot: shots[0], figureOf, movesOf, posesOf, after };
}

/** Each member's box at a share of a beat, and when the story ends. */
export async function watch(prompt) {
  const viewing = await Viewing.of(prompt);
  const { timeline, cast } = viewing.screenplay;
  const boxAt = (time) => (id) => viewing.find(id, time)?.box;
  const during = (beat, share) =>
    boxAt(timeline[beat].from + (timeline[beat].to - timeline[beat].from) * share);
  return { things: cast.map(({ thing }) => thing), before: boxAt(0), during, after: boxAt(viewing.end) };
}

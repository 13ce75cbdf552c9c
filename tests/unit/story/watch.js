import { direct } from '../../../src/studio/direct.ts';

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

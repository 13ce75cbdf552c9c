import { THING_WORDS, WORLD_WORDS } from '../library/generated/catalog.ts';
import { loadThing } from '../library/load.ts';
import { boundsOf } from '../library/measure.ts';
import { FlicksError } from '../screenplay/error.ts';
import { ACTING_AREA, MAX_PROMPT_CHARACTERS } from '../screenplay/limits.ts';
import { seedOf } from '../screenplay/random.ts';
import type { Figure, Screenplay } from '../screenplay/screenplay.ts';
import { basesOf } from './inflection.ts';
import { framesFor, tokensOf } from './words.ts';

/** Turns a prompt into a screenplay. The same prompt and seed always give the same one. */
export async function direct(
  prompt: string,
  { seed = seedOf(prompt) }: { seed?: number } = {},
): Promise<Screenplay> {
  if (prompt.length > MAX_PROMPT_CHARACTERS) {
    throw new FlicksError('prompt-too-long', 'A prompt can have at most 10,000 characters. Shorten it.');
  }
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw new FlicksError('bad-seed', `The seed must be a whole number, such as 7, not ${String(seed)}.`);
  }
  const tokens = tokensOf(prompt);
  const text = ` ${tokens.join(' ')} `;
  const said = new Set(tokens.flatMap(basesOf));
  const has = (word: string): boolean => said.has(word) || text.includes(` ${word} `);
  const names = Object.keys(THING_WORDS).filter(has).slice(0, 12);
  const world = Object.keys(WORLD_WORDS).find(has) ?? 'space';
  const things = await Promise.all(names.map(loadThing));
  const figures = things.map((thing, role): Figure => {
    const { min, max } = boundsOf(thing);
    const size = Math.min(ACTING_AREA.subjectSize, 12 / things.length);
    return {
      role,
      action: thing.natural ?? 'idle',
      position: [(role - (things.length - 1) / 2) * size * 1.1, 0, ACTING_AREA.centerZ],
      yaw: thing.bestYaw ?? 25,
      scale: size / Math.max(max[0] - min[0], max[1] - min[1], max[2] - min[2]),
      phase: 0,
    };
  });
  const frames = framesFor(tokens.length);
  return {
    version: 1,
    prompt,
    seed,
    shots: [
      { world, frames, effects: [], figures, camera: { move: 'sway', framing: 'normal', angle: 'normal' } },
    ],
    world,
    frames,
    cast: names.map((thing) => ({ thing, words: thing, noun: thing, match: 'exact', count: 1 })),
    unknown: [],
    notes: [],
  };
}

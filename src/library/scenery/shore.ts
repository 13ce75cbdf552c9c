import type { Hex } from '../../screenplay/screenplay.ts';
import { SHORES, WATERLINE } from '../islands.ts';
import type { Part, Vec2 } from '../model.ts';
import { parts, slab, smoothed, type PartOptions, type Parts } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';
import { points } from './blocks.ts';

/** From the audience's feet, past the cast, and away to the far left. */
const COAST = smoothed(
  points(2.5, 16, 0.6, 6, -0.1, 1, 0.2, -2, 0, -6, -2, -9.5, -12, -11, -40, -12, -40, 16),
);

/** A level sheet whose top is at `height`. Its outline is seen from above, with x measured from the waterline. */
export const sheet = (
  paint: Hex,
  outline: readonly Vec2[],
  x: number,
  height: number,
  options?: PartOptions,
): Part => slab(paint, [WATERLINE + x, height - 0.5, 0], outline, 1, { turn: [90, 0, 0], ...options });

/** Land in a world of water, with a lower rim of another colour. */
export const shore = (name: keyof typeof SHORES, top: Hex, rim: Hex, ...details: Parts[]): Scenery => ({
  name,
  marks: [{ position: [0, 0, 0] }],
  model: {
    parts: parts(sheet(rim, COAST, 0.45, SHORES[name] - 0.12), sheet(top, COAST, 0, SHORES[name]), details),
  },
});

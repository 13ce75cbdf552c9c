import type { Hex } from '../../screenplay/screenplay.ts';
import { around } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';
import { decal, FLAT, points } from './blocks.ts';
import { underfoot, vary } from './layout.ts';

const LENS = points(-1, 0, -0.4, -0.13, 0.5, -0.11, 1, 0, 0.3, 0.15, -0.5, 0.11);

/** Long, low streaks that give bare sand, snow or earth a grain. */
export const ripples = (name: string, paint: Hex): Scenery => ({
  name,
  model: {
    parts: around(3, (index) =>
      decal(paint, [vary(index) * 1.2, 0.045, 0.5], LENS, {
        turn: [FLAT[0], -index * 120, 0],
        scale: [0.5 + index * 0.2, 0.6, 1],
      }),
    ),
  },
  scatter: underfoot(24, [0.8, 1.4]).map((area) => ({ ...area, yaw: [-12, 12] })),
});

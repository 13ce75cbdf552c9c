import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { beam } from './blocks.ts';
import { swaying } from './movement.ts';

/** Each limb: where it starts, where it ends, and how thick it is. */
const LIMBS = [
  [0, -0.4, 0.3, 3.2, 0.85],
  [0.3, 3, -0.3, 6.8, 0.5],
  [0.3, 2.8, 2.2, 4.6, 0.4],
  [2.1, 4.5, 2.6, 6.6, 0.24],
  [2.1, 4.5, 3.6, 4.9, 0.2],
  [0.1, 3.6, -1.9, 5, 0.36],
  [-1.8, 4.9, -2.8, 6.5, 0.2],
  [-0.1, 5.4, 1, 6.7, 0.2],
] as const;

export const deadTree = (bark: Hex): Model => ({
  parts: LIMBS.map(([x, y, toX, toY, thickness]) =>
    beam(bark, [x, y, 0], [toX, toY, 0], thickness, { taper: [0.55, 0.55] }),
  ),
  ...swaying(0.8),
});

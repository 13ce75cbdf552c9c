import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../../model.ts';
import { ball, group, lathe } from '../../modelling/index.ts';
import { RADIANS_PER_DEGREE } from '../../modelling/placement.ts';
import { arcOf } from './outlines.ts';

/** A blot on a ball of radius 1, `across` and `up` degrees from its front: a continent, a crater, a spot. */
export const blot = (
  paint: Hex,
  [across, up]: Vec2,
  degrees: number,
  options?: Parameters<typeof lathe>[3],
): Part =>
  lathe(
    paint,
    [0, 0, 0],
    [
      [Math.sin(degrees * RADIANS_PER_DEGREE) * 0.95, Math.cos(degrees * RADIANS_PER_DEGREE) * 0.95],
      ...arcOf([0, 0], [1.02, 1.02], 90 - degrees, 90, 4),
    ],
    { turn: [90 - up, across, 0], ...options },
  );

/** A heap of white puffs with a flat underside, 3 wide. */
export const puffs = (paint: Paint): Part[] =>
  group(
    { glow: 0.2 },
    ball(paint, [-0.25, 0.85, 0], 0.72),
    ball(paint, [0.55, 0.68, 0.05], 0.56),
    ball(paint, [-1, 0.44, 0], 0.44),
    ball(paint, [1.1, 0.38, 0], 0.38),
    ball(paint, [0, 0.36, 0.1], [1.25, 0.36, 0.65]),
  );

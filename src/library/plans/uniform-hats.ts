import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import {
  around,
  ball,
  cylinder,
  group,
  lathe,
  mirrored,
  rod,
  slab,
  smoothed,
  starOutline,
} from '../modelling/index.ts';
import { leaf } from './form.ts';
import { dome, hat, peak } from './hats.ts';
import { CHARCOAL, GOLD, INK, RED, STEEL, WHITE } from './palette.ts';

const BICORNE = smoothed([
  [-1.75, 0.25],
  [-1.1, -0.1],
  [1.1, -0.1],
  [1.75, 0.25],
  [0.95, 0.55],
  [0.55, 1.2],
  [-0.55, 1.2],
  [-0.95, 0.55],
]);

export const toque = (): Part[] =>
  hat(
    cylinder(WHITE, [0, 0.4, 0], [0.92, 0.84], 0.8),
    around(6, () => ball(WHITE, [0, 1.05, 0.6], 0.52)),
    ball(WHITE, [0, 1.25, 0], 0.6),
  );

export const bicorne = (): Part[] =>
  hat(
    dome(CHARCOAL, 1.02, 0.75),
    group(
      { at: [0, 0, 0.82], turn: [-8, 0, 0] },
      slab(GOLD, [0, 0.03, 0], BICORNE, 0.14, { scale: 1.06 }),
      slab(CHARCOAL, [0, 0, 0], BICORNE, 0.3, { bevel: 0.03 }),
      ball(WHITE, [0, 0.68, 0.18], [0.24, 0.23, 0.08]),
      mirrored(
        ball(INK, [0.09, 0.68, 0.25], 0.055),
        rod(WHITE, [-0.36, 0.18, 0.18], [0.36, 0.48, 0.18], 0.055),
      ),
    ),
  );

export const policeCap = (paint: Hex): Part[] =>
  hat(
    cylinder(INK, [0, 0.12, 0], 0.98, 0.28),
    lathe(
      paint,
      [0, 0.24, 0],
      [
        [0.96, 0],
        [1.26, 0.32],
        [1.2, 0.44],
        [0.7, 0.58],
        [0, 0.62],
      ],
    ),
    peak(INK),
    slab(GOLD, [0, 0.42, 1.16], starOutline(5, 0.27, 0.15), 0.1, { turn: [22, 0, 0], gloss: 1 }),
  );

export const beret = (): Part[] =>
  hat(
    ball(RED, [0.2, 0.52, 0], [1.15, 0.34, 1.08], { turn: [0, 0, -14] }),
    rod(RED, [0.28, 0.8, 0], [0.33, 1, 0], 0.06),
  );

export const headband = (): Part[] =>
  group(
    { name: 'headband' },
    lathe(
      RED,
      [0, 0.3, 0],
      [
        [0.97, 0],
        [1.04, 0],
        [0.93, 0.33],
        [0.86, 0.33],
        [0.97, 0],
      ],
      { scale: [1, 1, 0.93] },
    ),
    group(
      { at: [0, 0.465, 0], scale: [1, 1, 0.93], name: 'plate' },
      lathe(
        STEEL,
        [0, 0, 0],
        [
          [1, -0.13],
          [1.06, -0.13],
          [0.975, 0.13],
          [0.92, 0.13],
        ],
        { arc: 62, gloss: 1 },
      ),
      slab(INK, [0, 0, 1.02], starOutline(4, 0.13, 0.045), 0.04, { turn: [-18, 0, 0] }),
    ),
    ball(RED, [0.88, 0.48, -0.45], 0.18, { name: 'knot' }),
    [-75, -130].map((roll) => leaf(RED, [0.9, 0.48, -0.45], [0.17, 1.25, 0.05], { turn: [0, 20, roll] })),
  );

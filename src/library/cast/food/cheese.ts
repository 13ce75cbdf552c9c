import type { Thing, Vec2 } from '../../model.ts';
import { cylinder, parts, slab } from '../../modelling/index.ts';
import { oval } from '../../plans/props/outlines.ts';
import { YELLOW } from '../../plans/props/palette.ts';

const HOLES: Vec2[][] = [
  oval([0.55, 0.72], [0.2, 0.2]),
  oval([0.05, 0.3], [0.16, 0.16]),
  oval([0.72, 0.24], [0.11, 0.11]),
  oval([-0.48, 0.2], [0.09, 0.09]),
];

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.15,
  habitat: 'kitchen',
  bestYaw: 18,
  coat: [YELLOW],
  parts: parts(
    slab(
      YELLOW,
      [0, 0, 0],
      [
        [-1.1, 0],
        [1, 0],
        [1, 1.25],
        [-1.1, 0.3],
      ],
      1,
      { holes: HOLES, bevel: 0.04 },
    ),
    slab(
      '#e09a1f',
      [0, 0.02, 0],
      [
        [-1, 0],
        [0.95, 0],
        [0.95, 1.15],
        [-1, 0.26],
      ],
      0.8,
    ),
    [-0.5, 0.1, 0.6].map((x, index) =>
      cylinder('#e09a1f', [x, 0.84 + x * 0.452, index % 2 ? -0.18 : 0.16], 0.16, 0.02, {
        turn: [0, 0, 24.3],
        name: 'hole',
      }),
    ),
  ),
  sockets: { grip: { at: [0.6, 0.3, -0.3] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group, slab, tube } from '../../modelling/index.ts';
import { SAND, SKY, WHITE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'meadow',
  bestYaw: 10,
  flat: true,
  coat: [WHITE, SKY],
  affords: ['flutters'],
  parts: group(
    { turn: [0, 0, -35] },
    slab(
      [WHITE, SKY],
      [0, 0.5, 0],
      points(
        0,
        0,
        0.3,
        0.3,
        0.38,
        0.7,
        0.14,
        0.68,
        0.41,
        0.92,
        0.38,
        1.4,
        0.2,
        1.8,
        0,
        2,
        -0.24,
        1.7,
        -0.37,
        1.3,
        -0.13,
        1.02,
        -0.4,
        1.1,
        -0.38,
        0.6,
        -0.26,
        0.25,
      ),
      0.03,
      { bevel: 0.015 },
    ),
    tube(
      SAND,
      [
        [0.06, 0, 0, 0.045],
        [0, 0.6, 0, 0.05],
        [0, 2.2, 0, 0.025],
      ],
      { name: 'quill' },
    ),
  ),
  sockets: { grip: { at: [0.15, 0.2, 0] } },
} satisfies Thing;

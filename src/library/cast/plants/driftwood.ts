import type { Thing } from '../../model.ts';
import { ball, parts, tube } from '../../modelling/index.ts';
import { BROWN, SAND } from '../../plans/props/palette.ts';

export default {
  category: 'plant',
  plan: 'prop',
  metres: 1.3,
  habitat: 'beach',
  bestYaw: 12,
  coat: [SAND],
  parts: parts(
    tube(
      SAND,
      [
        [-1.4, 0.3, 0, 0.1],
        [-0.7, 0.2, 0.1, 0.2],
        [0.3, 0.3, -0.1, 0.26],
        [1.3, 0.24, 0, 0.24],
      ],
      { grain: { pattern: 'wood', size: 0.4, along: 0 } },
    ),
    tube(SAND, [
      [0.2, 0.35, 0, 0.15],
      [-0.2, 0.7, -0.1, 0.1],
      [-0.7, 0.85, -0.1, 0.05],
    ]),
    ball(BROWN, [0.7, 0.32, 0.17], [0.14, 0.08, 0.06], { name: 'knot' }),
  ),
  sockets: { top: { at: [0.5, 0.54, 0], width: 1.4 } },
} satisfies Thing;

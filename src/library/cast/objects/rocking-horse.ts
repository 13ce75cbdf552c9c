import type { Thing } from '../../model.ts';
import { ball, cone, mirrored, parts, rod, swing, tube } from '../../modelling/index.ts';
import { BLUE, BROWN, INK, RED, WHITE } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'bedroom',
  bestYaw: 65,
  coat: [WHITE],
  parts: parts(
    mirrored(
      wire(
        RED,
        0.08,
        [
          [0.4, 0.42, -1.2],
          [0.4, 0.1, -0.5],
          [0.4, 0.1, 0.5],
          [0.4, 0.42, 1.2],
        ],
        { name: 'rocker' },
      ),
      [-1, 1].map((end) => rod(WHITE, [0.2, 1, end * 0.4], [0.4, 0.2, end * 0.7], 0.09, { name: 'leg' })),
      ball(INK, [0.19, 1.88, 0.8], 0.045),
      cone(WHITE, [0.12, 1.98, 0.62], 0.07, 0.22),
    ),
    rod(WHITE, [0, 1.05, -0.45], [0, 1.05, 0.42], 0.3),
    tube(
      WHITE,
      [
        [0, 1.1, 0.45, 0.25],
        [0, 1.8, 0.68, 0.2],
      ],
      { name: 'neck' },
    ),
    tube(
      WHITE,
      [
        [0, 1.82, 0.68, 0.22],
        [0, 1.62, 1.1, 0.15],
      ],
      { name: 'head' },
    ),
    wire(
      BROWN,
      0.1,
      [
        [0, 2.02, 0.6],
        [0, 1.75, 0.42],
        [0, 1.35, 0.28],
      ],
      { name: 'mane' },
    ),
    wire(
      BROWN,
      0.1,
      [
        [0, 1.2, -0.7],
        [0, 1.15, -0.98],
        [0, 0.75, -1.05],
      ],
      { name: 'tail' },
    ),
    ball(BLUE, [0, 1.2, -0.08], [0.33, 0.2, 0.32], { name: 'saddle' }),
  ),
  ambient: { seconds: 1.5, tracks: [swing('root', 'pitch', 9)] },
  sockets: { seat: { at: [0, 1.38, -0.08], width: 0.7 }, top: { at: [0, 1.4, -0.08], width: 0.6 } },
} satisfies Thing;

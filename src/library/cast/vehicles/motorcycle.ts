import type { Thing } from '../../model.ts';
import { ball, box, mirrored, rod, tube } from '../../modelling/index.ts';
import { headlight, roadWheel, taillight, wheeled } from '../../plans/wheeled.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { BROWN, INK, RED, SLATE, STEEL } from '../../plans/props/palette.ts';
import { row, sideways, tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['motorbike', 'motor bike'],
  metres: 2.2,
  habitat: 'highway',
  ...wheeled(
    {
      axles: [
        [0.92, 0.43],
        [-0.82, 0.43],
      ],
      track: 0,
      wheel: roadWheel(STEEL, 0.6),
    },
    ball(RED, [0, 1.02, 0.2], [0.26, 0.23, 0.42], { name: 'tank' }),
    box(BROWN, [0, 0.99, -0.42], [0.38, 0.15, 0.72], { round: 0.07, name: 'saddle' }),
    box(RED, [0, 0.8, -0.3], [0.36, 0.3, 0.5], { round: 0.1 }),
    box(SLATE, [0, 0.52, 0.08], [0.4, 0.46, 0.6], { round: 0.1, name: 'engine' }),
    row(3, 0.09, (y) => tile(STEEL, [0, 0.66 + y, 0.16], [0.46, 0.04, 0.36])),
    [0.92, -0.82].map((z) =>
      sideways(
        RED,
        0,
        [...arcOf([z, 0.43], [0.52, 0.52], 45, 155), ...arcOf([z, 0.43], [0.48, 0.48], 155, 45)],
        0.3,
        { bevel: 0.02, name: 'mudguard' },
      ),
    ),
    ball(STEEL, [0, 1.17, 0.72], 0.17),
    headlight([0, 1.17, 0.84], 0.14),
    taillight([0, 0.88, -1.16], 0.16),
    mirrored(
      rod(STEEL, [0.17, 0.43, 0.92], [0.13, 1.3, 0.55], 0.045),
      wire(
        STEEL,
        0.035,
        [
          [0.1, 1.3, 0.55],
          [0.24, 1.46, 0.48],
          [0.4, 1.45, 0.36],
        ],
        { name: 'handlebar' },
      ),
      rod(INK, [0.38, 1.45, 0.37], [0.52, 1.44, 0.3], 0.05),
      tube(
        STEEL,
        [
          [0.2, 0.62, 0.36, 0.04],
          [0.26, 0.32, 0.25, 0.05],
          [0.26, 0.33, -0.4, 0.07],
          [0.26, 0.46, -1.05, 0.09],
        ],
        { name: 'exhaust' },
      ),
    ),
  ),
  bestYaw: 70,
  riderAction: 'ride',
  coat: [RED],
  sockets: { seat: { at: [0, 1.08, -0.32], bone: 'body', width: 0.9 } },
} satisfies Thing;

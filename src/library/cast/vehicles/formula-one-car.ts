import type { Thing } from '../../model.ts';
import { ball, box, mirrored, tube } from '../../modelling/index.ts';
import { INK, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { sideways, tile } from '../../plans/props/solids.ts';
import { roadWheel, wheeled } from '../../plans/wheeled.ts';

export default {
  synonyms: ['formula one', 'formula 1', 'formula 1 car', 'f1 car'],
  metres: 5,
  habitat: 'highway',
  ...wheeled(
    {
      axles: [
        [1, 0.3],
        [-1, 0.35],
      ],
      track: 0.66,
      wheel: roadWheel(YELLOW, 1.1),
    },
    tube(RED, [
      [0, 0.42, -1.1, 0.18],
      [0, 0.42, -0.1, 0.3],
      [0, 0.38, 0.8, 0.17],
      [0, 0.24, 1.55, 0.07],
    ]),
    mirrored(
      box(RED, [0.36, 0.3, -0.2], [0.34, 0.28, 0.85], { round: 0.1 }),
      tile(RED, [0.5, 0.76, -1.42], [0.04, 0.46, 0.4]),
      tile(RED, [0.7, 0.19, 1.52], [0.04, 0.18, 0.34]),
    ),
    sideways(
      RED,
      0,
      [
        [-1.1, 0.5],
        [-0.25, 0.5],
        [-0.25, 0.98],
        [-0.45, 0.98],
      ],
      0.14,
      { bevel: 0.03, name: 'intake' },
    ),
    tile(WHITE, [0, 0.14, 1.52], [1.4, 0.04, 0.3], { name: 'wing' }),
    tile(WHITE, [0, 0.92, -1.42], [1, 0.05, 0.36], { turn: [12, 0, 0], name: 'wing' }),
    tile(INK, [0, 0.66, -1.3], [0.08, 0.5, 0.14]),
    [1, -1].map((z) => tile(INK, [0, 0.33, z], [1.2, 0.04, 0.1], { name: 'axle' })),
    ball(YELLOW, [0, 0.76, 0.02], 0.17, { name: 'helmet' }),
    ball(INK, [0, 0.78, 0.1], [0.14, 0.06, 0.11], { name: 'helmet' }),
  ),
  coat: [RED],
  sockets: { seat: { at: [0, 0.68, 0], bone: 'body', width: 0.75 } },
} satisfies Thing;

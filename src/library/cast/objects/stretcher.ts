import type { Thing } from '../../model.ts';
import { ball, box, mirrored, parts, rod } from '../../modelling/index.ts';
import { ORANGE, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'hospital',
  coat: [ORANGE],
  parts: parts(
    [-0.5, 0.5].map((z) => [
      rod(STEEL, [-1.7, 0.25, z], [1.7, 0.25, z], 0.06),
      mirrored(rod(SLATE, [1, 0.05, z], [1, 0.25, z], 0.05)),
    ]),
    box(ORANGE, [0, 0.28, 0], [2.6, 0.12, 1]),
    ball(WHITE, [-1, 0.42, 0], [0.28, 0.14, 0.38], { name: 'pillow' }),
    [0, 90].map((yaw) => tile(WHITE, [0.2, 0.345, 0], [0.6, 0.02, 0.2], { turn: [0, yaw, 0] })),
  ),
  sockets: { top: { at: [0, 0.35, 0], width: 2.4 } },
} satisfies Thing;

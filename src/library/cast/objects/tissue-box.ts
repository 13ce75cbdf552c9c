import type { Thing } from '../../model.ts';
import { ball, box, parts, slab } from '../../modelling/index.ts';
import { INK, PINK, SKY, WHITE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['box of tissues'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'room',
  bestYaw: 20,
  coat: [SKY],
  parts: parts(
    box(SKY, [0, 0.32, 0], [1.3, 0.64, 0.7], { round: 0.05 }),
    [-0.4, 0, 0.4].map((x) => ball(PINK, [x, 0.32, 0.35], [0.11, 0.11, 0.02], { name: 'pattern' })),
    ball(INK, [0, 0.64, 0], [0.4, 0.015, 0.14], { name: 'slot' }),
    [-20, 25].map((yaw) =>
      slab(
        WHITE,
        [0, 0.6, 0],
        points(-0.22, 0, 0.22, 0, 0.45, 0.5, 0.15, 0.45, -0.05, 0.72, -0.42, 0.45),
        0.04,
        {
          turn: [0, yaw, 0],
          name: 'tissue',
        },
      ),
    ),
  ),
  sockets: { inside: { at: [0, 0.4, 0], width: 0.8 }, grip: { at: [0, 0.2, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, onBall, parts } from '../../modelling/index.ts';
import { INK, NAVY, PURPLE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  goal: 'bowling pin',
  habitat: 'gym',
  coat: [PURPLE],
  affords: ['rolls'],
  parts: parts(
    ball([NAVY, PURPLE], [0, 1, 0], 1, { gloss: 1 }),
    points(-30, 35, -2, 38, -14, 6).map((where) =>
      onBall([0, 1, 0], 1, where, ball(INK, [0, 0, 0], [0.14, 0.14, 0.03], { name: 'hole' })),
    ),
  ),
  sockets: { grip: { at: [0, 1, -0.9] }, top: { at: [0, 2, 0], width: 1 } },
} satisfies Thing;

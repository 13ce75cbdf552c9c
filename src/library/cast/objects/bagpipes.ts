import type { Thing } from '../../model.ts';
import { ball, cone, parts, ring, rod } from '../../modelling/index.ts';
import { CREAM, GREEN, INK, RED } from '../../plans/props/palette.ts';

export default {
  synonyms: ['bagpipe'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'castle',
  affords: ['musical'],
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    ball(RED, [0, 0.9, 0], [0.62, 0.42, 0.42], { name: 'bag' }),
    [-0.25, 0, 0.25].map((x) => ring(GREEN, [x, 0.9, 0], 0.4 - x * x * 0.5, 0.035, { turn: [0, 0, 90] })),
    [0, 1, 2].map((pipe) => [
      rod(INK, [pipe * 0.2, 1.1, 0], [0.5 + pipe * 0.42, 2.4 - pipe * 0.25, 0], 0.05),
      ball(CREAM, [0.5 + pipe * 0.42, 2.4 - pipe * 0.25, 0], 0.11),
    ]),
    rod(INK, [-0.3, 1.1, 0], [-0.5, 1.7, -0.1], 0.04),
    cone(INK, [-0.4, 0, 0.1], 0.11, 0.9),
  ),
} satisfies Thing;

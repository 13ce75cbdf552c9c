import type { Thing } from '../../model.ts';
import { ball, cone, parts, repeat, ring } from '../../modelling/index.ts';
import { BROWN, PINK } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'bedroom',
  bestYaw: 10,
  coat: [BROWN],
  parts: parts(
    repeat(7, (twist) =>
      ball(BROWN, [twist % 2 ? 0.08 : -0.08, 0.5 + twist * 0.22, 0], [0.14, 0.2, 0.14], {
        turn: [0, 0, twist % 2 ? -35 : 35],
      }),
    ),
    ring(PINK, [0, 0.34, 0], 0.1, 0.06, { name: 'band' }),
    cone(BROWN, [0, 0, 0], 0.16, 0.4),
  ),
} satisfies Thing;

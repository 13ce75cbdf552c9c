import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, ring } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { CREAM, RED, WHITE } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'park',
  coat: [WHITE],
  affords: ['bounces'],
  parts: group(
    { at: [0, 0.4, 0], turn: [0, 0, -30] },
    ball(CREAM, [0, 0, 0], 0.36, { name: 'cork' }),
    cylinder(RED, [0, 0.22, 0], 0.36, 0.16),
    ring(RED, [0, 0.75, 0], 0.46, 0.025),
    around(10, () => leaf(WHITE, [0, 0.25, 0.26], [0.34, 1.45], [20, 0, 0], { name: 'feather' })),
  ),
  sockets: { grip: { at: [0, 0.4, 0] } },
} satisfies Thing;

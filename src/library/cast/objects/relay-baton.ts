import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'stadium',
  coat: [RED],
  parts: parts(
    cylinder(RED, [0, 0.9, 0], 0.16, 1.8),
    [0.25, 1.55].map((y) => cylinder(WHITE, [0, y, 0], 0.17, 0.2)),
  ),
  sockets: { grip: { at: [0, 0.45, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, cylinder, parts } from '../../modelling/index.ts';
import { INK, RED, WHITE } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'classroom',
  affords: ['rolls', 'breakable'],
  flat: true,
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    cylinder(RED, [0, 0.8, 0], 0.2, 1.6),
    cylinder(RED, [0, 1.8, 0], [0.16, 0.05], 0.42, { name: 'tip' }),
    row(2, 1.05, (y) => cylinder(INK, [0, 0.8 + y, 0], 0.21, 0.09)),
    ball(WHITE, [0, 0.8, 0.17], [0.11, 0.34, 0.05], { name: 'label' }),
  ),
  sockets: { grip: { at: [0, 0.7, 0] }, spout: { at: [0, 2, 0] } },
} satisfies Thing;

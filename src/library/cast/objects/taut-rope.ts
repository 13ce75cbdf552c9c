import type { Thing } from '../../model.ts';
import { ball, parts, rod, slab } from '../../modelling/index.ts';
import { RED, SAND, WOOD } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'park',
  bestYaw: 0,
  coat: [SAND],
  parts: parts(
    rod(SAND, [-2, 0.3, 0], [2, 0.3, 0], 0.045),
    row(16, 0.25, (x) => ball(WOOD, [x, 0.3, 0], [0.04, 0.055, 0.055], { name: 'twist' })),
    slab(
      RED,
      [0, 0, 0],
      [
        [0, 0],
        [0.14, 0.32],
        [-0.14, 0.32],
      ],
      0.1,
      { name: 'flag' },
    ),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

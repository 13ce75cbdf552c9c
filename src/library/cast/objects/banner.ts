import type { Thing } from '../../model.ts';
import { ball, box, mirrored, parts, rod, slab, starOutline } from '../../modelling/index.ts';
import { GOLD, RED, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 2.2,
  habitat: 'park',
  affords: ['writable'],
  bestYaw: 0,
  flat: true,
  coat: [RED],
  parts: parts(
    // The largest part, so the one that takes a print.
    box(RED, [0, 1.05, 0], [3.2, 0.95, 0.05], { round: 0.02, name: 'cloth' }),
    [0.62, 1.48].map((y) => tile(YELLOW, [0, y, 0], [3.2, 0.07, 0.06], { name: 'hem' })),
    mirrored(
      rod(WOOD, [1.62, 0, 0], [1.62, 1.6, 0], 0.045, { name: 'pole' }),
      ball(GOLD, [1.62, 1.65, 0], 0.09),
      slab(YELLOW, [1.35, 1.05, 0.03], starOutline(5, 0.17, 0.07), 0.02, { name: 'star' }),
    ),
  ),
  sockets: { grip: { at: [-1.62, 0.2, 0] } },
} satisfies Thing;

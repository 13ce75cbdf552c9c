import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { TEAL, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.6,
  habitat: 'beach',
  bestYaw: 0,
  coat: [TEAL],
  parts: parts(
    box(TEAL, [0, 0.04, 0], [3, 0.08, 1.7], { round: 0.04 }),
    [-1.15, -0.9, 0.9, 1.15].map((x) => tile(WHITE, [x, 0.045, 0], [0.12, 0.085, 1.68], { name: 'stripe' })),
    [-1.56, 1.56].map((x) =>
      row(9, 0.18, (z) => tile(WHITE, [x, 0.03, z], [0.16, 0.04, 0.06], { name: 'fringe' })),
    ),
  ),
  sockets: { top: { at: [0, 0.08, 0], width: 2.6 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { CREAM, INK, TEAL, WHITE } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: [
    'countertop',
    'kitchen counter',
    'worktop',
    'workbench',
    'bar counter',
    'kitchen island',
    'checkout',
  ],
  category: 'furniture',
  plan: 'prop',
  metres: 1.8,
  habitat: 'kitchen',
  affords: ['rooted'],
  bestYaw: 15,
  coat: [TEAL],
  parts: parts(
    box(TEAL, [0, 0.55, 0], [2.5, 1.1, 1.05], { round: 0.03 }),
    box(CREAM, [0, 1.16, 0], [2.7, 0.14, 1.25], { name: 'top' }),
    row(3, 0.8, (x) => [
      box(WHITE, [x, 0.56, 0.53], [0.68, 0.86, 0.05], { name: 'door' }),
      ball(INK, [x + 0.22, 0.8, 0.58], 0.045),
    ]),
  ),
  sockets: { top: { at: [0, 1.23, 0], width: 2.5 } },
} satisfies Thing;

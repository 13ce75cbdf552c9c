import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { TEAL, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bath towel'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'bathroom',
  bestYaw: 10,
  flat: true,
  coat: [TEAL],
  parts: parts(
    box(TEAL, [0, 0.85, 0.05], [1.25, 1.4, 0.14], { round: 0.07 }),
    box(TEAL, [0.04, 0.82, -0.06], [1.25, 1.46, 0.12], { round: 0.06 }),
    [0.35, 0.52].map((y) => tile(WHITE, [0, y, 0.05], [1.22, 0.08, 0.15], { name: 'stripe' })),
    row(9, 0.13, (x) => tile(WHITE, [x, 0.08, 0.05], [0.05, 0.16, 0.04], { name: 'fringe' })),
  ),
  sockets: { grip: { at: [0, 1.35, -0.1] } },
} satisfies Thing;

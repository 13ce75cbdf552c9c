import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { INK, SLATE, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['till receipt'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'shop',
  flat: true,
  bestYaw: 10,
  affords: ['flutters', 'writable'],
  parts: parts(
    tile(WHITE, [0, 1.05, 0], [0.9, 1.9, 0.02], { glow: 0.2 }),
    row(5, 0.18, (x) => tile(WHITE, [x, 0.1, 0], [0.13, 0.13, 0.02], { turn: [0, 0, 45] })),
    row(5, 0.2, (y, index) => [
      tile(SLATE, [-0.15, 1.35 + y, 0], [0.3 + (index % 2) * 0.1, 0.06, 0.03]),
      tile(SLATE, [0.27, 1.35 + y, 0], [0.14, 0.06, 0.03]),
    ]),
    row(7, 0.1, (x, index) =>
      tile(INK, [x, 0.45, 0], [index % 3 ? 0.03 : 0.07, 0.3, 0.03], { name: 'barcode' }),
    ),
  ),
  sockets: { grip: { at: [0, 0.2, 0] } },
} satisfies Thing;

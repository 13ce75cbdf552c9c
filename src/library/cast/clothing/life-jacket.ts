import type { Thing } from '../../model.ts';
import { box, mirrored, ring } from '../../modelling/index.ts';
import { garment } from '../../plans/props/garments.ts';
import { INK, ORANGE, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['life vest', 'lifejacket'],
  ...garment(
    [ORANGE],
    mirrored(
      box(ORANGE, [0.19, 0.92, 0.32], [0.33, 0.62, 0.2], { round: 0.09 }),
      tile(WHITE, [0.19, 1.1, 0.42], [0.2, 0.07, 0.02]),
    ),
    ring(ORANGE, [0, 1.24, 0], 0.27, 0.1, { name: 'collar' }),
    [0.72, 0.9].map((y) => tile(INK, [0, y, 0.42], [0.66, 0.06, 0.03], { name: 'strap' })),
  ),
  habitat: 'lake',
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { SLATE, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['volleyball net', 'badminton net', 'tennis net'],
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'tennis court',
  bestYaw: 10,
  affords: ['rooted'],
  parts: parts(
    mirrored(rod(SLATE, [1.5, 0, 0], [1.5, 1.8, 0], 0.05, { name: 'post' })),
    tile(WHITE, [0, 1.7, 0], [3, 0.1, 0.03], { name: 'tape' }),
    row(13, 0.22, (x) => tile(WHITE, [x, 1.25, 0], [0.03, 0.9, 0.03])),
    row(4, 0.22, (y) => tile(WHITE, [0, 1.14 + y, 0], [3, 0.03, 0.03])),
  ),
} satisfies Thing;

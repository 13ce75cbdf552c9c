import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { INK, STEEL, WOOD } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['mouth organ'],
  category: 'object',
  plan: 'prop',
  metres: 0.15,
  habitat: 'campsite',
  affords: ['musical'],
  bestYaw: 10,
  parts: parts(
    row(2, 0.36, (y) => box(STEEL, [0, 0.26 + y, 0], [1.8, 0.16, 0.55], { gloss: 1 })),
    box(WOOD, [0, 0.26, 0], [2, 0.26, 0.5]),
    row(9, 0.2, (x) => tile(INK, [x, 0.26, 0], [0.12, 0.15, 0.52])),
  ),
} satisfies Thing;

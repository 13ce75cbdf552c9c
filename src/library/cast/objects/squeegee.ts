import type { Thing } from '../../model.ts';
import { box } from '../../modelling/index.ts';
import { INK, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['ice scraper', 'scraper', 'window wiper'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'bathroom',
  coat: [YELLOW],
  ...handTool(
    YELLOW,
    0.1,
    box(YELLOW, [0, 1.6, 0], [0.3, 0.4, 0.14], { taper: [4, 1] }),
    box(STEEL, [0, 1.85, 0], [1.6, 0.16, 0.14]),
    tile(INK, [0, 1.99, 0], [1.64, 0.14, 0.04], { name: 'blade' }),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { slab } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { STEEL } from '../../plans/props/palette.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['spanner'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'building site',
  coat: [STEEL],
  ...handTool(
    STEEL,
    0.12,
    slab(
      STEEL,
      [0, 1.85, 0],
      [...arcOf([0, 0], [0.45, 0.45], 115, 425, 12), [0.19, -0.05], [-0.19, -0.05]],
      0.2,
      { gloss: 0.9, name: 'jaw' },
    ),
  ),
} satisfies Thing;

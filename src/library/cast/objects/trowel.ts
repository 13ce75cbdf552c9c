import type { Thing } from '../../model.ts';
import { slab } from '../../modelling/index.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { GREEN, STEEL } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['garden trowel', 'hand shovel'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'garden',
  coat: [GREEN],
  ...handTool(
    STEEL,
    0.05,
    puck(GREEN, [0, 0.4, 0], 0.15, 0.8),
    slab(STEEL, [0, 1.05, 0], symmetric(curved([0, 0], [0.46, 0.02], [0.36, 0.7], [0, 1.15])), 0.05, {
      gloss: 0.9,
      name: 'blade',
    }),
  ),
} satisfies Thing;

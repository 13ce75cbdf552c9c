import type { Thing } from '../../model.ts';
import { box } from '../../modelling/index.ts';
import { GOLD, STEEL, WOOD } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.26,
  habitat: 'building site',
  coat: [WOOD],
  ...handTool(
    STEEL,
    0.06,
    puck(WOOD, [0, 0.45, 0], 0.18, 0.9),
    puck(GOLD, [0, 0.92, 0], 0.15, 0.14),
    box(STEEL, [0, 1.6, 0], [0.3, 0.9, 0.12], { taper: [1.2, 0.1], gloss: 1, name: 'blade' }),
  ),
} satisfies Thing;

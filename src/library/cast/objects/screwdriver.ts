import type { Thing } from '../../model.ts';
import { cylinder, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['screw driver'],
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  habitat: 'building site',
  coat: [YELLOW],
  ...handTool(
    STEEL,
    0.055,
    rod(YELLOW, [0, 0.15, 0], [0, 0.75, 0], 0.2, GLOSSY),
    cylinder(INK, [0, 0.5, 0], 0.21, 0.25),
    tile(STEEL, [0, 1.75, 0], [0.2, 0.5, 0.07], { taper: [0.7, 0.3], name: 'tip' }),
  ),
} satisfies Thing;

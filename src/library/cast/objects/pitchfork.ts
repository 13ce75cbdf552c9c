import type { Thing } from '../../model.ts';
import { cone, rod } from '../../modelling/index.ts';
import { STEEL, WOOD } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';
import { floorTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['garden fork', 'hay fork'],
  category: 'object',
  plan: 'prop',
  metres: 1.5,
  habitat: 'farm',
  coat: [WOOD],
  ...floorTool(
    WOOD,
    rod(STEEL, [-0.36, 0.8, 0], [0.36, 0.8, 0], 0.07),
    row(4, 0.24, (x) => cone(STEEL, [x, 0.8, 0], 0.06, 0.8, { turn: [180, 0, 0], sides: 6, name: 'tine' })),
  ),
} satisfies Thing;

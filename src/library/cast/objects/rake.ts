import type { Thing } from '../../model.ts';
import { rod } from '../../modelling/index.ts';
import { GREEN, WOOD } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';
import { floorTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['hoe', 'garden rake'],
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'garden',
  coat: [GREEN],
  ...floorTool(
    WOOD,
    tile(GREEN, [0, 0.36, 0], [1.25, 0.13, 0.12]),
    row(7, 0.19, (x) => rod(GREEN, [x, 0.34, 0], [x, 0.03, 0.12], 0.035, { name: 'tine' })),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box } from '../../modelling/index.ts';
import { RED, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { floorTool } from '../../plans/props/tools.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.5,
  habitat: 'lake',
  coat: [WOOD],
  ...floorTool(
    WOOD,
    box(WOOD, [0, 0.5, 0], [0.48, 1, 0.08], { round: 0.04, taper: [0.55, 1], name: 'blade' }),
    tile(RED, [0, 0.25, 0], [0.46, 0.16, 0.1]),
  ),
} satisfies Thing;

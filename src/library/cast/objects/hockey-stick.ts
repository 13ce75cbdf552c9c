import type { Thing } from '../../model.ts';
import { cylinder, slab } from '../../modelling/index.ts';
import { RED, WHITE, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { floorTool } from '../../plans/props/tools.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'snow',
  coat: [WOOD],
  ...floorTool(
    WOOD,
    slab(
      WOOD,
      [0, 0, 0],
      points(-0.08, 0.5, -0.05, 0.1, 0.12, 0, 0.95, 0, 0.98, 0.26, 0.2, 0.26, 0.08, 0.5),
      0.08,
      { name: 'blade' },
    ),
    tile(WHITE, [0.55, 0.13, 0], [0.45, 0.28, 0.1]),
    cylinder(RED, [0, 2.75, 0], 0.08, 0.55),
  ),
} satisfies Thing;

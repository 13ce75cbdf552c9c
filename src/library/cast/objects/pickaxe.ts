import type { Thing } from '../../model.ts';
import { mirrored, rod, tube } from '../../modelling/index.ts';
import { SLATE, WOOD } from '../../plans/props/palette.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'cave',
  coat: [WOOD],
  ...handTool(
    WOOD,
    0.08,
    rod(WOOD, [0, 1.4, 0], [0, 2.15, 0], 0.08),
    mirrored(
      tube(
        SLATE,
        [
          [0, 2, 0, 0.14],
          [0.5, 1.92, 0, 0.1],
          [0.95, 1.62, 0, 0.02],
        ],
        { gloss: 0.8, name: 'head' },
      ),
    ),
  ),
} satisfies Thing;

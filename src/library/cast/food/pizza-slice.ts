import type { Thing } from '../../model.ts';
import { group, slab } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { RED, SAND, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { disc, wire } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['slice of pizza'],
  category: 'food',
  plan: 'prop',
  metres: 0.22,
  habitat: 'kitchen',
  flat: true,
  bestYaw: 8,
  coat: [YELLOW],
  parts: group(
    { turn: [-20, 0, 0] },
    slab(SAND, [0, 0, -0.05], symmetric(points(0, 0, 0.8, 1.75)), 0.1),
    slab(YELLOW, [0, 0, 0.03], symmetric(points(0, 0.08, 0.72, 1.7)), 0.08, { name: 'cheese' }),
    wire(
      WOOD,
      0.15,
      [
        [-0.75, 1.72, 0],
        [0, 1.86, 0],
        [0.75, 1.72, 0],
      ],
      { name: 'crust' },
    ),
    points(-0.28, 1.38, 0.26, 1.22, -0.02, 0.72).map(([x, y]) =>
      disc(RED, [x, y, 0.08], 0.18, 0.05, { name: 'pepperoni' }),
    ),
  ),
  sockets: { grip: { at: [0, 1.6, -0.6] } },
} satisfies Thing;

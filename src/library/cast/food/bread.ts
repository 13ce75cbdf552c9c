import type { Thing } from '../../model.ts';
import { ball, group, tube } from '../../modelling/index.ts';
import { CREAM, WOOD } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['loaf', 'loaf of bread'],
  category: 'food',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  bestYaw: 10,
  parts: group(
    { turn: [30, 0, 12] },
    tube(
      [WOOD, '#e3a455'],
      [
        [-0.85, 0, 0, 0.4],
        [0, 0, 0, 0.54],
        [0.85, 0, 0, 0.4],
      ],
      { name: 'crust' },
    ),
    row(4, 0.44, (x) =>
      ball(CREAM, [x, 0.36 - Math.abs(x) * 0.13, 0.08], [0.1, 0.19, 0.36], {
        turn: [10, -25, 0],
        name: 'slash',
      }),
    ),
  ),
  sockets: { grip: { at: [0, -0.2, -0.3] } },
} satisfies Thing;

import type { Part, Thing, Vec2 } from '../../model.ts';
import { ball, group, rod } from '../../modelling/index.ts';
import { CREAM, GREEN, LIME, PINK, RED, SAND, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { flat, puck, row } from '../../plans/props/solids.ts';

const TRIANGLE: Vec2[] = [
  [-1.1, 0.45],
  [0, -0.8],
  [1.1, 0.45],
];
const bread = (y: number): Part[] => [
  flat(WOOD, [0, y, 0], TRIANGLE, 0.24, { bevel: 0.07, name: 'crust' }),
  flat(CREAM, [0, y, 0.07], TRIANGLE, 0.26, { bevel: 0.04, scale: [0.92, 0.92, 1], name: 'bread' }),
];

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.14,
  habitat: 'kitchen',
  bestYaw: 12,
  parts: group(
    { at: [0, 0.1, 0], turn: [14, 0, 0] },
    bread(0.12),
    flat(PINK, [0, 0.3, 0.05], TRIANGLE, 0.12, { bevel: 0.08, name: 'ham' }),
    flat(YELLOW, [0, 0.4, 0.1], TRIANGLE, 0.07, { bevel: 0.03, turn: [90, 5, 0], name: 'cheese' }),
    row(3, 0.6, (x) => puck(RED, [x, 0.5, 0.28], 0.3, 0.13, { gloss: 0.7, name: 'tomato' })),
    row(7, 0.32, (x, index) =>
      ball(LIME, [x, 0.62, 0.42], [0.22, 0.06, 0.22], {
        turn: [0, 0, index % 2 ? 16 : -16],
        name: 'lettuce',
      }),
    ),
    bread(0.79),
    rod(SAND, [0, 0.9, 0], [0, 1.42, 0], 0.02),
    ball(GREEN, [0, 1.25, 0], [0.11, 0.13, 0.11], { gloss: 0.8, name: 'olive' }),
  ),
  sockets: { grip: { at: [0, 0.5, -0.4] }, top: { at: [0, 1, 0], width: 1.3 } },
} satisfies Thing;

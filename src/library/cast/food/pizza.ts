import type { Part, Thing } from '../../model.ts';
import { ball, group, lathe, ring } from '../../modelling/index.ts';
import { CRIMSON, GREEN, RED } from '../../plans/props/palette.ts';
import { puck, row } from '../../plans/props/solids.ts';

const CRUST = '#dc9a4a';
/** Five sixths of a pizza, and the last slice pulled a little way out. */
const portion = (arc: number): Part[] => [
  lathe(
    CRUST,
    [0, 0, 0],
    [
      [0, -0.06],
      [1.1, -0.06],
      [1.1, 0.03],
      [0, 0.03],
    ],
    { arc, name: 'crust' },
  ),
  ring(CRUST, [0, 0.04, 0], 1.1, 0.11, { arc, name: 'crust' }),
  lathe(
    RED,
    [0, 0, 0],
    [
      [1.02, 0.03],
      [1.02, 0.05],
      [0, 0.05],
    ],
    { arc, name: 'sauce' },
  ),
  lathe(
    '#ffd45e',
    [0, 0, 0],
    [
      [0.93, 0.05],
      [0.92, 0.075],
      [0, 0.075],
    ],
    { arc, name: 'cheese' },
  ),
];
const toppings = (): Part[] => [
  puck(CRIMSON, [0.1, 0.09, 0.68], 0.16, 0.05, { name: 'pepperoni' }),
  puck(CRIMSON, [0, 0.09, 0.34], 0.11, 0.05, { name: 'pepperoni' }),
  ball(GREEN, [-0.2, 0.09, 0.66], [0.05, 0.025, 0.11], { name: 'basil' }),
];

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.35,
  habitat: 'kitchen',
  bestYaw: 0,
  parts: group(
    { at: [0, 0.85, 0], turn: [44, 0, 0] },
    group(
      { turn: [0, 240, 0] },
      portion(300),
      row(5, 60, (yaw) => group({ turn: [0, yaw, 0] }, toppings())),
    ),
    group({ at: [0.2, 0, 0.12], turn: [0, 60, 0] }, portion(60), toppings()),
  ),
  sockets: { grip: { at: [-1, 0.6, 0.2] }, top: { at: [0, 1.6, -0.6], width: 1.4 } },
} satisfies Thing;

import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Paint, Part, Thing } from '../../model.ts';
import { cylinder, lathe, parts } from '../../modelling/index.ts';
import { BLUE, WHITE } from '../../plans/props/palette.ts';

const ICE: Paint = ['#5fc0ee', '#f4fcff'];
const peak = (at: Vec3, radius: number, height: number, yaw: number): Part =>
  lathe(
    ICE,
    at,
    [
      [0, 0],
      [radius, 0],
      [radius * 0.8, height * 0.42],
      [radius * 0.36, height * 0.72],
      [0, height],
    ],
    { sides: 5, turn: [0, yaw, 4], faceted: true, gloss: 0.7, glow: 0.15, name: 'ice' },
  );

export default {
  category: 'building',
  plan: 'prop',
  metres: 60,
  habitat: 'ocean',
  parts: parts(
    peak([0, 0, -0.1], 0.95, 2, 10),
    peak([0.8, 0, 0.15], 0.65, 1.25, 40),
    peak([-0.8, 0, 0.2], 0.6, 0.9, 70),
    cylinder(BLUE, [0, 0.02, 0], 1.75, 0.08, { scale: [1, 1, 0.7], gloss: 1, name: 'water' }),
    [-1.2, 0.2, 1.1].map((x) =>
      cylinder(WHITE, [x, 0.08, 0.95 - Math.abs(x) * 0.25], 0.2, 0.1, {
        sides: 5,
        faceted: true,
        name: 'floe',
      }),
    ),
  ),
  sockets: { top: { at: [0, 1.9, -0.1], width: 0.7 } },
} satisfies Thing;

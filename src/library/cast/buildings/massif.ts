import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { cone, parts, type Parts } from '../../modelling/index.ts';
import { WHITE } from '../../plans/props/palette.ts';

const ROCK = '#7d7488';
const SNOWLINE = 0.64;

const peak = ([x, , z]: Vec3, radius: number, height: number, yaw: number): Parts => {
  const facets = { sides: 7, turn: [0, yaw, 0] as Vec3, faceted: true };
  return [
    cone(ROCK, [x, 0, z], radius, height, { ...facets, name: 'rock' }),
    cone(WHITE, [x, height * SNOWLINE, z], radius * 0.39, height * 0.375, { ...facets, name: 'snow' }),
  ];
};

export default {
  category: 'building',
  plan: 'prop',
  metres: 900,
  habitat: 'meadow',
  affords: ['rooted'],
  bestYaw: 5,
  coat: [ROCK],
  parts: parts(
    peak([0, 0, 0], 1.3, 2, 10),
    peak([1, 0, 0.1], 0.9, 1.3, 35),
    peak([-0.95, 0, 0.25], 0.8, 1.05, 60),
    [-1.5, -0.5, 0.3, 0.6, 1.5].map((x) =>
      cone('#2f7d46', [x, 0, 1.3 - x * x * 0.15], 0.11, 0.36, { name: 'tree' }),
    ),
  ),
  sockets: { top: { at: [0, 1.95, 0], width: 0.4 } },
} satisfies Thing;

import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { box, cone, cylinder, lathe, mirrored, parts } from '../../modelling/index.ts';
import { arched } from '../../plans/props/architecture.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GOLD, LAMPLIGHT, SAND, WOOD } from '../../plans/props/palette.ts';
import { corners, puck } from '../../plans/props/solids.ts';

const MARBLE = '#f7f0e4';
const ONION = curved([0.8, 0], [1.2, 0.55], [0.85, 1.25], [0.12, 1.5], [0, 1.85]);
const onion = (at: Vec3, radius: number): Part[] => [
  lathe(MARBLE, at, ONION, { scale: radius, gloss: 0.5, name: 'dome' }),
  cone(GOLD, [at[0], at[1] + radius * 1.7, at[2]], radius * 0.09, radius * 0.6, { name: 'finial' }),
];

export default {
  category: 'building',
  plan: 'prop',
  metres: 73,
  habitat: 'desert',
  bestYaw: 10,
  coat: [MARBLE],
  parts: parts(
    box(MARBLE, [0, 0.08, 0], [3, 0.16, 2], { name: 'terrace' }),
    box(MARBLE, [0, 0.58, 0], [1.7, 0.86, 1.3], { round: 0.04 }),
    box(MARBLE, [0, 0.66, 0.1], [0.72, 1.02, 1.25], { round: 0.02 }),
    arched([LAMPLIGHT, WOOD], [0, 0.16, 0.7], 0.44, 0.8, { glow: 0.5 }),
    cylinder(MARBLE, [0, 1.15, 0], 0.42, 0.3),
    onion([0, 1.28, 0], 0.52),
    mirrored(
      [0.24, 0.62].map((y) => arched(WOOD, [0.6, y, 0.63], 0.22, 0.3, { name: 'window' })),
      onion([0.62, 1, 0.4], 0.19),
    ),
    corners(
      cylinder(MARBLE, [1.34, 0.8, 0.84], [0.1, 0.07], 1.3, { name: 'minaret' }),
      [0.65, 1.1].map((y) => puck(SAND, [1.34, y, 0.84], 0.12, 0.04)),
      onion([1.34, 1.45, 0.84], 0.11),
    ),
  ),
} satisfies Thing;

import type { Part, Thing } from '../../model.ts';
import { cylinder, mirrored, parts, repeat, slab } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BRICK, NAVY, SLATE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

const MARBLE = '#fbf6ee';
const column = (x: number, z: number): Part[] => [
  cylinder(MARBLE, [x, 0.95, z], [0.115, 0.085], 1, { sides: 8, name: 'column' }),
  tile(MARBLE, [x, 1.44, z], [0.25, 0.06, 0.25], { name: 'column' }),
];

export default {
  synonyms: ['acropolis'],
  category: 'building',
  plan: 'prop',
  metres: 60,
  habitat: 'mountains',
  bestYaw: 26,
  coat: [MARBLE],
  parts: parts(
    cylinder(SLATE, [0, 0.1, 0], [2.15, 2], 0.24, { sides: 9, faceted: true, name: 'rock' }),
    repeat(3, (step) =>
      tile(MARBLE, [0, 0.26 + step * 0.08, 0], [3.1 - step * 0.14, 0.08, 2.7 - step * 0.14], {
        name: 'step',
      }),
    ),
    row(8, 0.36, (x) => [column(x, 1.06), column(x, -1.06)]),
    mirrored(
      row(5, 0.353, (z) => column(1.26, z)),
      tile(MARBLE, [1.26, 1.6, 0], [0.26, 0.28, 2.38]),
    ),
    [-1.06, 1.06].map((z) => tile(MARBLE, [0, 1.6, z], [2.78, 0.28, 0.27])),
    row(15, 0.18, (x) => tile(NAVY, [x, 1.66, 1.2], [0.1, 0.14, 0.02], { name: 'frieze' })),
    tile(BRICK, [0, 1.51, 0], [2.82, 0.05, 2.43], { name: 'frieze' }),
    // No roof, and only the ends of the pediment: the ruin is what tells it from any other temple.
    slab(
      MARBLE,
      [0, 1.74, 1.06],
      [
        [-1.45, 0],
        [1.45, 0],
        [0.75, 0.26],
        [0.68, 0.12],
        [0.2, 0.14],
        [0.1, 0.3],
        [-0.25, 0.42],
      ],
      0.3,
      { name: 'pediment' },
    ),
    slab(
      MARBLE,
      [0, 1.74, -1.06],
      symmetric([
        [1.45, 0],
        [0, 0.48],
      ]),
      0.3,
      { name: 'pediment' },
    ),
    // Dark, so that the columns stand out against it.
    tile(BRICK, [0, 0.95, 0], [2, 1, 1.6], { name: 'sanctuary' }),
  ),
} satisfies Thing;

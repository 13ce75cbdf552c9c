import type { Part, Thing } from '../../model.ts';
import { box, lathe, mirrored, parts, repeat, slab } from '../../modelling/index.ts';
import { pane } from '../../plans/props/architecture.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { SAND } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

const MARBLE = '#f1e8d6';
const column = (x: number, z: number): Part =>
  lathe(
    MARBLE,
    [x, 0.3, z],
    [
      [0.15, 0],
      [0.15, 0.06],
      [0.115, 0.08],
      [0.095, 1],
      [0.16, 1.06],
      [0.16, 1.12],
    ],
    { name: 'column' },
  );

export default {
  synonyms: ['greek temple'],
  category: 'building',
  plan: 'prop',
  metres: 30,
  habitat: 'mountains',
  bestYaw: 20,
  coat: [MARBLE],
  parts: parts(
    repeat(3, (step) =>
      box(MARBLE, [0, 0.05 + step * 0.1, 0], [2.9 - step * 0.18, 0.1, 2.3 - step * 0.18], { name: 'step' }),
    ),
    tile(SAND, [0, 0.85, 0], [1.5, 1.1, 1], { name: 'sanctuary' }),
    pane([0, 0.68, 0.5], 0.36, 0.76),
    row(6, 0.44, (x) => [column(x, 0.8), column(x, -0.8)]),
    mirrored(row(2, 0.54, (z) => column(1.1, z))),
    box(MARBLE, [0, 1.52, 0], [2.56, 0.22, 1.94]),
    slab(
      MARBLE,
      [0, 1.63, 0],
      symmetric([
        [1.34, 0],
        [0, 0.55],
      ]),
      2.02,
      { bevel: 0.03, name: 'roof' },
    ),
    slab(
      SAND,
      [0, 1.69, 0],
      symmetric([
        [0.95, 0],
        [0, 0.39],
      ]),
      2.04,
      { name: 'pediment' },
    ),
  ),
} satisfies Thing;

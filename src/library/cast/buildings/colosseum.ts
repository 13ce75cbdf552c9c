import type { Part, Thing, Vec2 } from '../../model.ts';
import { around, lathe, parts, ring, slab } from '../../modelling/index.ts';
import { archway, symmetric } from '../../plans/props/outlines.ts';
import { BROWN, CREAM, SAND } from '../../plans/props/palette.ts';

const BAYS = 16;
const OPENING = archway(0.28, 0.36).map(([x, y]): Vec2 => [x, y + 0.04]);
const bay = (y: number): Part =>
  slab(
    SAND,
    [0, y, 1.25],
    symmetric([
      [0.265, 0],
      [0.265, 0.5],
    ]),
    0.16,
    { holes: [OPENING], name: 'arch' },
  );

export default {
  synonyms: ['coliseum'],
  category: 'building',
  plan: 'prop',
  metres: 190,
  habitat: 'desert',
  bestYaw: 10,
  coat: [SAND],
  parts: parts(
    lathe(
      BROWN,
      [0, 0, 0],
      [
        [1.08, 0],
        [1.08, 0.92],
        [0.5, 0.15],
        [0, 0.15],
      ],
      { name: 'stands' },
    ),
    around(BAYS, (index) => [bay(0), bay(0.5), index > 0 && index < 7 ? [] : bay(1)]),
    [0.02, 0.5, 1].map((y) => ring(CREAM, [0, y, 0], 1.32, 0.04, { name: 'cornice' })),
    ring(CREAM, [0, 1.5, 0], 1.3, 0.05, { arc: 225, turn: [0, -101, 0], name: 'cornice' }),
  ),
} satisfies Thing;

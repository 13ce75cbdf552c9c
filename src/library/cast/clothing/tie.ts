import type { Thing } from '../../model.ts';
import { mirrored, parts, slab } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { GOLD, RED, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['necktie'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.5,
  habitat: 'office',
  wornOn: 'neck',
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    slab(
      RED,
      [0, 0, 0.04],
      symmetric([
        [0, -1.9],
        [0.32, -1.55],
        [0.1, -0.3],
      ]),
      0.08,
      { bevel: 0.02 },
    ),
    slab(
      RED,
      [0, 0, 0.07],
      symmetric([
        [0.09, -0.32],
        [0.19, 0],
      ]),
      0.16,
      { bevel: 0.04, name: 'knot' },
    ),
    [0.6, 0.95, 1.3].map((drop) => {
      const half = (y: number): number => 0.1 + (y - 0.3) * 0.176;
      return slab(
        GOLD,
        [0, 0, 0.045],
        [
          [-half(drop + 0.22), -drop - 0.22],
          [half(drop + 0.07), -drop - 0.07],
          [half(drop), -drop],
          [-half(drop + 0.15), -drop - 0.15],
        ],
        0.085,
        { name: 'stripe' },
      );
    }),
    mirrored(
      slab(
        WHITE,
        [0, 0, 0.08],
        [
          [0.04, 0.04],
          [0.36, -0.3],
          [0.54, 0.08],
          [0.42, 0.26],
        ],
        0.1,
        { bevel: 0.02, name: 'collar' },
      ),
    ),
  ),
  // The middle of the wearer's neck.
  sockets: { grip: { at: [0, 0.3, -1.2], width: 2.2 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, cylinder, group, lathe, mirrored, parts, rod } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GOLD, STONE } from '../../plans/props/palette.ts';
import { strewn, tile, wire } from '../../plans/props/solids.ts';

const MARBLE = '#dfe0e8';

export default {
  synonyms: ['sculpture'],
  category: 'building',
  plan: 'prop',
  metres: 4,
  habitat: 'park',
  bestYaw: 15,
  coat: [MARBLE],
  parts: parts(
    group(
      { name: 'pedestal' },
      box(STONE, [0, 0.08, 0], [1.15, 0.16, 1.15]),
      box(STONE, [0, 0.45, 0], [0.9, 0.7, 0.9], { round: 0.03 }),
      box(STONE, [0, 0.83, 0], [1.08, 0.12, 1.08]),
      tile(GOLD, [0, 0.47, 0.45], [0.5, 0.24, 0.03]),
    ),
    lathe(MARBLE, [0, 0.88, 0], curved([0.32, 0], [0.1, 0.12], [0.25, 0.32])),
    ball(MARBLE, [0, 1.45, 0], [0.62, 0.34, 0.32], { name: 'shoulders' }),
    [0, 0.14].map((drop) =>
      wire(
        MARBLE,
        0.06,
        [
          [0.45, 1.68 - drop, 0.08],
          [0.12, 1.52 - drop, 0.3],
          [-0.42, 1.4 - drop, 0.2],
        ],
        { name: 'toga' },
      ),
    ),
    cylinder(MARBLE, [0, 1.82, 0], 0.17, 0.3),
    group(
      { at: [0, 2.22, 0.03], name: 'head' },
      ball(MARBLE, [0, 0, 0], [0.35, 0.41, 0.36]),
      box(MARBLE, [0, -0.03, 0.36], [0.13, 0.2, 0.14], { taper: [0.5, 0.3] }),
      rod(STONE, [-0.08, -0.21, 0.3], [0.08, -0.21, 0.3], 0.018),
      mirrored(
        ball(STONE, [0.14, 0.06, 0.31], [0.06, 0.035, 0.03]),
        ball(MARBLE, [0.35, 0, 0], [0.05, 0.1, 0.07]),
      ),
      strewn(14, 0.33, (x, z) => ball(MARBLE, [x, 0.42 - (x * x + z * z) * 1.7, z - 0.02], 0.115)),
    ),
  ),
} satisfies Thing;

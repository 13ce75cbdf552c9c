import type { Thing } from '../../model.ts';
import { ball, cylinder, mirrored, parts } from '../../modelling/index.ts';
import { BROWN, INK, WHITE, WOOD } from '../../plans/props/palette.ts';
import { tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['power line', 'utility pole', 'telephone wire'],
  category: 'object',
  plan: 'prop',
  metres: 6,
  habitat: 'village',
  bestYaw: 5,
  coat: [BROWN],
  affords: ['rooted'],
  parts: parts(
    mirrored(
      cylinder(BROWN, [1.6, 1.3, 0], [0.11, 0.08], 2.6, { name: 'pole' }),
      tile(WOOD, [1.6, 2.25, 0], [0.7, 0.1, 0.1], { turn: [0, 50, 0] }),
      [0.22, -0.22].map((z) => ball(WHITE, [1.6 - z * 0.8, 2.36, z], 0.07)),
    ),
    [0.22, -0.22].map((z) =>
      wire(
        INK,
        0.025,
        [
          [-1.6 + z * 0.8, 2.36, z],
          [0, 2.05, z],
          [1.6 - z * 0.8, 2.36, z],
        ],
        { name: 'wire' },
      ),
    ),
  ),
  sockets: { top: { at: [0, 2.07, 0.22], width: 1.6 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, mirrored, parts, slab } from '../../modelling/index.ts';
import { INK, STONE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['crack', 'cleft', 'fissure', 'crack in a rock'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'canyon',
  affords: ['rooted'],
  bestYaw: 8,
  coat: [STONE],
  parts: parts(
    mirrored(ball(STONE, [0.82, 0.75, 0], [0.8, 1.05, 0.8], { rough: 0.2, faceted: true, name: 'rock' })),
    slab(
      INK,
      [0, 0, 0.42],
      points(
        -0.4,
        0,
        0.4,
        0,
        0.18,
        0.5,
        0.32,
        0.85,
        0.06,
        1.2,
        0.1,
        1.6,
        -0.14,
        1.2,
        -0.02,
        0.88,
        -0.28,
        0.52,
      ),
      0.4,
      { name: 'gap' },
    ),
  ),
  sockets: { inside: { at: [0, 0, 0.1], width: 0.7 }, top: { at: [0.8, 1.7, 0], width: 0.9 } },
} satisfies Thing;

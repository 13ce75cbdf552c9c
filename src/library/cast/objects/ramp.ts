import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { BLUE, WOOD } from '../../plans/props/palette.ts';
import { sideways } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['skate ramp', 'incline', 'half-pipe'],
  category: 'object',
  plan: 'prop',
  metres: 2.6,
  habitat: 'park',
  affords: ['rooted', 'stepped'],
  bestYaw: -80,
  coat: [WOOD],
  parts: parts(
    sideways(BLUE, 0, points(-1.5, 0, 1.4, 0, -0.8, 1, -1.5, 1), 1.4),
    sideways(WOOD, 0, points(1.55, 0, -0.8, 1.08, -1.55, 1.08, -1.55, 1, -0.8, 1, 1.4, 0), 1.5, {
      name: 'deck',
    }),
  ),
  way: [
    [
      [0, 0, 1.9],
      [0, 0, 1.55],
      [0, 1.08, -0.8],
      [0, 1.08, -1.4],
    ],
  ],
  sockets: { top: { at: [0, 1.08, -1.15], width: 1.2 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group, ring, smoothed, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { SKY, WATER } from '../../plans/props/palette.ts';
import { flat, puck } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const SHORE = smoothed(
  points(-1.5, -0.2, -0.9, -1.1, 0, -0.75, 0.9, -1.15, 1.6, -0.2, 1, 0.35, 0.9, 1.1, -0.2, 0.85, -1.2, 1),
);

export default {
  synonyms: ['rain puddle', 'puddle of water'],
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'park',
  bestYaw: 0,
  coat: [WATER, SKY],
  affords: ['liquid', 'shallow', 'drinkable', 'rooted'],
  parts: group(
    { gloss: 1, glow: 0.2 },
    flat(WATER, [0, 0.04, 0], SHORE, 0.08, { bevel: 0.03, name: 'water' }),
    points(1.6, 0.75, -1.55, 0.9).map(([x, z]) => puck(WATER, [x, 0.04, z], 0.2, 0.08, { name: 'water' })),
    group(
      { bone: 'ripple' },
      [0.3, 0.62].map((radius) => ring(SKY, [0, 0.08, 0], radius, 0.025)),
    ),
  ),
  ...moving([0, 0.08, 0], 2, swing('ripple', 'scale', 0.15)),
  sockets: { inside: { at: [0, 0.02, 0], width: 2 }, top: { at: [0, 0.08, 0], width: 2 } },
} satisfies Thing;

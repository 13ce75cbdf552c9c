import type { Thing } from '../../model.ts';
import { ball, mirrored, parts, rod, slab } from '../../modelling/index.ts';
import { oval } from '../../plans/props/outlines.ts';
import { GOLD, SKY, WHITE, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['looking glass'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.7,
  habitat: 'bedroom',
  bestYaw: 15,
  coat: [GOLD],
  parts: parts(
    slab(GOLD, [0, 1.5, 0], oval([0, 0], [0.72, 1.15]), 0.1, { bevel: 0.03, gloss: 0.9, name: 'frame' }),
    slab([SKY, WHITE], [0, 1.5, 0.05], oval([0, 0], [0.6, 1.02]), 0.03, {
      gloss: 1,
      glow: 0.4,
      name: 'glass',
    }),
    points(-0.15, 0.9, 0.12, 0.6).map(([x, length]) =>
      tile(WHITE, [x, 1.55 - x, 0.07], [0.08, length, 0.01], { turn: [0, 0, -35], glow: 1, name: 'glass' }),
    ),
    mirrored(
      rod(WOOD, [0.83, 0.1, 0], [0.83, 1.55, 0], 0.06, { name: 'stand' }),
      tile(WOOD, [0.83, 0.06, 0], [0.14, 0.12, 0.8], { name: 'stand' }),
      ball(GOLD, [0.8, 1.55, 0], 0.11),
    ),
  ),
  affords: ['breakable', 'reflects'],
  sockets: { grip: { at: [0, 1.2, -0.05] }, front: { at: [0, 1.5, 0.1], width: 1.05 } },
} satisfies Thing;

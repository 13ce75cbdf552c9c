import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, WHITE } from '../../plans/props/palette.ts';
import { dome, puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['post box', 'pillar box'],
  category: 'object',
  plan: 'prop',
  metres: 1.5,
  habitat: 'high street',
  affords: ['rooted', 'slotted'],
  bestYaw: 0,
  coat: [RED],
  parts: parts(
    puck(INK, [0, 0.15, 0], 0.56, 0.3),
    cylinder(RED, [0, 1.15, 0], 0.5, 1.8, GLOSSY),
    dome(RED, [0, 2.02, 0], 0.6, 0.3, GLOSSY),
    tile(INK, [0, 1.7, 0.44], [0.6, 0.13, 0.16], { name: 'slot' }),
    tile(WHITE, [0, 1.15, 0.45], [0.42, 0.3, 0.12], { name: 'notice' }),
    [-1, 1].map((side) =>
      tile(RED, [side * 0.1, 1.2, 0.51], [0.24, 0.025, 0.02], { turn: [0, 0, side * 35] }),
    ),
  ),
} satisfies Thing;

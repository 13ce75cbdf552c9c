import type { Thing } from '../../model.ts';
import { group, lathe, ring, starOutline } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { ORANGE, WHITE } from '../../plans/props/palette.ts';
import { flat } from '../../plans/props/solids.ts';

export default {
  synonyms: ['flying disc', 'flying disk'],
  category: 'object',
  plan: 'prop',
  metres: 0.27,
  habitat: 'park',
  bestYaw: 10,
  coat: [ORANGE],
  parts: group(
    { at: [0, 0.6, 0], turn: [30, 0, 16], gloss: 0.6 },
    lathe(
      ORANGE,
      [0, 0, 0],
      [[0, 0.05], [0.9, 0.02], ...curved([0.94, -0.1], [1.06, -0.04], [0.9, 0.15], [0, 0.18])],
    ),
    ring(WHITE, [0, 0.14, 0], 0.72, 0.022),
    ring(WHITE, [0, 0.15, 0], 0.62, 0.022),
    flat(WHITE, [0, 0.175, 0], starOutline(5, 0.42, 0.19), 0.03),
  ),
  sockets: { grip: { at: [-0.9, 0.34, 0] }, top: { at: [0, 0.8, 0], width: 1.2 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, group, lathe, ring } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { ORANGE, WHITE, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['flying disc', 'flying disk'],
  category: 'object',
  plan: 'prop',
  metres: 0.27,
  affords: ['glides'],
  habitat: 'park',
  bestYaw: 10,
  coat: [ORANGE],
  parts: group(
    { at: [0, 0.6, 0], turn: [22, 0, 16], gloss: 0.6 },
    lathe(
      ORANGE,
      [0, 0, 0],
      [[0, 0.05], [0.9, 0.02], ...curved([0.96, -0.18], [1.08, -0.02], [0.9, 0.15], [0, 0.18])],
    ),
    ring(WHITE, [0, 0.14, 0], 0.72, 0.022),
    ring(WHITE, [0, 0.15, 0], 0.62, 0.022),
    around(3, () => ring(YELLOW, [0, 0.17, 0.1], 0.26, 0.05, { arc: 150, scale: [1, 0.5, 1] })),
  ),
  sockets: { grip: { at: [-0.9, 0.34, 0] }, top: { at: [0, 0.8, 0], width: 1.2 } },
} satisfies Thing;

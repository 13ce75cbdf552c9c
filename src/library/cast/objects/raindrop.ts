import type { Thing } from '../../model.ts';
import { ball, lathe, parts } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { SKY, WATER, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['water drop', 'drop of water', 'dewdrop'],
  category: 'object',
  plan: 'prop',
  metres: 0.06,
  habitat: 'garden',
  bestYaw: 0,
  coat: [WATER, SKY],
  affords: ['breakable'],
  parts: parts(
    lathe([WATER, SKY], [0, 0, 0], curved([0, 0], [0.7, 0.05], [0.72, 0.85], [0.2, 1.4], [0, 1.9]), {
      gloss: 1,
      glow: 0.2,
    }),
    ball(WHITE, [-0.28, 0.75, 0.54], [0.09, 0.17, 0.05], { glow: 0.8 }),
  ),
} satisfies Thing;

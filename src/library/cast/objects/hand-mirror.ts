import type { Thing } from '../../model.ts';
import { ball } from '../../modelling/index.ts';
import { GLOSSY, PINK, SKY, WHITE } from '../../plans/props/palette.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['pocket mirror', 'compact mirror'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'bathroom',
  coat: [PINK],
  ...handTool(
    PINK,
    0.1,
    ball(PINK, [0, 1.7, 0], [0.62, 0.75, 0.1], GLOSSY),
    ball([SKY, WHITE], [0, 1.7, 0.07], [0.5, 0.63, 0.08], { gloss: 1, glow: 0.4, name: 'glass' }),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, PINK, WHITE } from '../../plans/props/palette.ts';
import { strewn } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['hair brush', 'grooming brush'],
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  habitat: 'bathroom',
  coat: [PINK],
  ...handTool(
    PINK,
    0.11,
    ball(PINK, [0, 1.7, 0], [0.46, 0.68, 0.14], GLOSSY),
    ball(INK, [0, 1.72, 0.08], [0.36, 0.56, 0.1]),
    strewn(18, 0.3, (x, y) =>
      rod(WHITE, [x, 1.72 + y * 1.6, 0.1], [x * 1.3, 1.72 + y * 1.8, 0.42], 0.03, { name: 'bristle' }),
    ),
  ),
} satisfies Thing;

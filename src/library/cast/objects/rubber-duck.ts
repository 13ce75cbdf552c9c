import type { Thing } from '../../model.ts';
import { ball, cone, group, mirrored } from '../../modelling/index.ts';
import { GLOSSY, GOLD, INK, ORANGE, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['rubber ducky', 'toy duck'],
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'bathroom',
  affords: ['bounces'],
  bestYaw: 55,
  coat: [YELLOW],
  parts: group(
    GLOSSY,
    ball(YELLOW, [0, 0.48, 0], [0.62, 0.48, 0.8]),
    cone(YELLOW, [0, 0.55, -0.55], 0.3, 0.55, { turn: [-50, 0, 0], name: 'tail' }),
    ball(YELLOW, [0, 1.15, 0.32], 0.44, { name: 'head' }),
    ball(ORANGE, [0, 1.06, 0.78], [0.24, 0.1, 0.24], { name: 'beak' }),
    mirrored(
      ball(INK, [0.24, 1.28, 0.65], 0.07),
      ball(GOLD, [0.56, 0.55, -0.05], [0.12, 0.24, 0.4], { name: 'wing' }),
    ),
  ),
  sockets: { grip: { at: [0, 0.5, -0.2] } },
} satisfies Thing;

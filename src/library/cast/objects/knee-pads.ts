import type { Thing } from '../../model.ts';
import { ball, cylinder, mirrored } from '../../modelling/index.ts';
import { GLOSSY, INK, RED } from '../../plans/props/palette.ts';

export default {
  synonyms: ['knee pad', 'kneepad', 'elbow pad', 'shin guard', 'shin pad', 'knee brace'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'gym',
  coat: [RED],
  parts: mirrored(
    cylinder(INK, [0.5, 0.45, 0], 0.42, 0.7, { name: 'strap' }),
    ball(RED, [0.5, 0.45, 0.3], [0.38, 0.45, 0.28], GLOSSY),
  ),
  bestYaw: 10,
} satisfies Thing;

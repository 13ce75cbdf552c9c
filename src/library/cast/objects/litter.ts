import type { Thing } from '../../model.ts';
import { ball, cylinder, parts } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['crumpled paper'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'park',
  coat: [WHITE],
  parts: parts(
    ball(WHITE, [-0.3, 0.4, 0], 0.42, { rough: 0.35, faceted: true }),
    cylinder(RED, [0.4, 0.3, 0.2], 0.22, 0.7, { turn: [0, 20, -65], name: 'can' }),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, cylinder, parts } from '../../modelling/index.ts';
import { CREAM, WHITE, WOOD } from '../../plans/props/palette.ts';

export default {
  synonyms: ['pizza dough', 'bread dough', 'cookie dough', 'ball of dough', 'batter'],
  category: 'food',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  coat: [CREAM],
  parts: parts(
    box(WOOD, [0, 0.05, 0], [2, 0.1, 1.5], { name: 'board' }),
    cylinder(WHITE, [0, 0.1, 0], 0.72, 0.02, { scale: [1.25, 1, 1], name: 'flour' }),
    ball(CREAM, [0, 0.45, 0], [0.66, 0.42, 0.58]),
    ball(CREAM, [0.25, 0.3, 0.1], [0.55, 0.24, 0.5]),
  ),
  sockets: { top: { at: [0, 0.86, 0], width: 1 }, grip: { at: [0, 0.2, -0.6] } },
} satisfies Thing;

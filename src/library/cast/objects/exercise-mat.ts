import type { Thing } from '../../model.ts';
import { box, cylinder, parts } from '../../modelling/index.ts';
import { PURPLE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['yoga mat', 'gym mat'],
  category: 'object',
  plan: 'prop',
  metres: 1.9,
  habitat: 'gym',
  bestYaw: 0,
  coat: [PURPLE],
  parts: parts(
    box(PURPLE, [0, 0.015, 0], [3, 0.03, 1.3], { round: 0.015 }),
    cylinder(PURPLE, [-1.5, 0.1, 0], 0.1, 1.3, { turn: [90, 0, 0], name: 'roll' }),
  ),
  sockets: { top: { at: [0, 0.03, 0], width: 2.6 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group, rod } from '../../modelling/index.ts';
import { GLOSSY, SLATE, YELLOW } from '../../plans/props/palette.ts';
import { puck, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['grind rail', 'banister', 'railing'],
  category: 'object',
  plan: 'prop',
  metres: 2.6,
  habitat: 'city',
  affords: ['rooted', 'rail'],
  bestYaw: 10,
  coat: [YELLOW],
  parts: group(
    GLOSSY,
    rod(YELLOW, [-1.8, 1, 0], [1.8, 1, 0], 0.07),
    rod(YELLOW, [-1.6, 0.55, 0], [1.6, 0.55, 0], 0.04),
    row(3, 1.6, (x) => [rod(YELLOW, [x, 0.05, 0], [x, 1, 0], 0.06), puck(SLATE, [x, 0.04, 0], 0.18, 0.08)]),
  ),
  sockets: { top: { at: [0, 1.07, 0], width: 3 } },
} satisfies Thing;

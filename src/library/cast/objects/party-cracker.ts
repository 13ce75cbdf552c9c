import type { Thing } from '../../model.ts';
import { cylinder, group } from '../../modelling/index.ts';
import { GLOSSY, GOLD, GREEN, RED } from '../../plans/props/palette.ts';
import { ACROSS } from '../../plans/props/solids.ts';

export default {
  synonyms: ['christmas cracker'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [RED],
  parts: group(
    { at: [0, 0.35, 0], turn: ACROSS, ...GLOSSY },
    cylinder(RED, [0, 0, 0], 0.33, 1.1),
    cylinder(GOLD, [0, 0, 0], 0.34, 0.3),
    [1, -1].map((end) => cylinder(GREEN, [0, end * 0.85, 0], end > 0 ? [0.08, 0.35] : [0.35, 0.08], 0.6)),
  ),
  bestYaw: 10,
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { cylinder, parts, ring } from '../../modelling/index.ts';
import { CREAM, RED, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['plastic cup', 'disposable cup', 'takeaway cup'],
  category: 'object',
  plan: 'prop',
  metres: 0.13,
  habitat: 'office',
  affords: ['drinkable'],
  coat: [RED],
  parts: parts(
    cylinder(RED, [0, 0.7, 0], [0.4, 0.58], 1.4),
    cylinder(WHITE, [0, 0.7, 0], [0.48, 0.52], 0.3),
    ring(WHITE, [0, 1.4, 0], 0.58, 0.05),
    cylinder(CREAM, [0, 1.4, 0], 0.54, 0.02),
  ),
  sockets: {
    inside: { at: [0, 0.8, 0], width: 0.8 },
    top: { at: [0, 1.42, 0], width: 1 },
    spout: { at: [0, 1.4, 0.55] },
    grip: { at: [0, 0.6, -0.4] },
  },
} satisfies Thing;

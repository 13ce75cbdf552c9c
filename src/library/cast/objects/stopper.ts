import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { SAND, WOOD } from '../../plans/props/palette.ts';

export default {
  synonyms: ['wine cork', 'bung'],
  category: 'object',
  plan: 'prop',
  metres: 0.05,
  habitat: 'kitchen',
  coat: [SAND],
  parts: parts(cylinder(SAND, [0, 0.45, 0], [0.3, 0.38], 0.9), cylinder(WOOD, [0, 1.05, 0], 0.48, 0.34)),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { CREAM } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'woods',
  affords: ['tethered'],
  coat: [CREAM],
  parts: parts(cylinder(CREAM, [0, 0.6, 0], 0.06, 1.2, { glow: 0.2, sides: 6, name: 'rope' })),
} satisfies Thing;

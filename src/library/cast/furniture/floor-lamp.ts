import type { Thing } from '../../model.ts';
import { cylinder, parts, ring, rod } from '../../modelling/index.ts';
import { GOLD, LAMPLIGHT, ORANGE, UNLIT } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

export default {
  synonyms: ['standing lamp', 'standard lamp'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.7,
  habitat: 'room',
  affords: ['lights'],
  coat: [LAMPLIGHT],
  parts: parts(
    puck(GOLD, [0, 0.05, 0], 0.4, 0.1, { name: 'base' }),
    rod(GOLD, [0, 0, 0], [0, 2.3, 0], 0.05, { name: 'pole' }),
    cylinder(UNLIT, [0, 2.6, 0], [0.56, 0.32], 0.78, { name: 'shade' }),
    cylinder(LAMPLIGHT, [0, 2.6, 0], [0.6, 0.35], 0.8, {
      glow: 0.7,
      halo: 0.8,
      name: 'shade',
      bone: 'light',
    }),
    ring(ORANGE, [0, 2.2, 0], 0.6, 0.03),
  ),
  ...hiddenIn('off', 'light', [0, 2.6, 0]),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { tumbler } from '../../plans/props/furnishing.ts';
import { SKY } from '../../plans/props/palette.ts';

export default {
  synonyms: ['glass of water', 'water glass', 'tumbler'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'kitchen',
  coat: [SKY],
  parts: parts(
    cylinder(SKY, [0, 0.62, 0], [0.41, 0.49], 1, { opacity: 0.7, glow: 0.3, name: 'water' }),
    tumbler(),
  ),
  sockets: { grip: { at: [0, 0.6, -0.4] }, inside: { at: [0, 0.7, 0], width: 0.8 } },
} satisfies Thing;

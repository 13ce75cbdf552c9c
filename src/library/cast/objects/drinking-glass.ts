import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { tumbler } from '../../plans/props/furnishing.ts';
import { SKY } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

export default {
  synonyms: ['glass of water', 'water glass', 'tumbler'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'kitchen',
  affords: ['drinkable', 'breakable', 'see-through'],
  coat: [SKY],
  parts: parts(
    cylinder(SKY, [0, 0.62, 0], [0.41, 0.49], 1, {
      opacity: 0.7,
      glow: 0.3,
      name: 'water',
      bone: 'contents',
    }),
    tumbler(),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.12, 0]),
  sockets: {
    spout: { at: [0.58, 1.6, 0] },
    grip: { at: [0, 0.6, -0.4] },
    inside: { at: [0, 0.7, 0], width: 0.8 },
  },
} satisfies Thing;

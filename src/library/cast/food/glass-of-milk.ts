import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { tumbler } from '../../plans/props/furnishing.ts';
import { WHITE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.15,
  habitat: 'kitchen',
  affords: ['drinkable', 'breakable'],
  coat: [WHITE],
  parts: parts(
    cylinder(WHITE, [0, 0.76, 0], [0.42, 0.53], 1.28, { glow: 0.4, bone: 'contents', name: 'milk' }),
    tumbler(),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.12, 0]),
  sockets: {
    spout: { at: [0.58, 1.6, 0] },
    grip: { at: [0, 0.6, -0.4] },
    inside: { at: [0, 1, 0], width: 0.8 },
  },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { SKY } from '../../plans/props/palette.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.14,
  habitat: 'kitchen',
  bestYaw: 25,
  coat: ['#ffe680'],
  parts: parts(
    box(SKY, [0, 0.05, 0], [2.3, 0.1, 1.2], { name: 'dish' }),
    box('#ffe680', [-0.25, 0.4, 0], [1.4, 0.6, 0.8], { gloss: 0.5, glow: 0.15 }),
    box('#ffe680', [0.72, 0.36, 0], [0.14, 0.6, 0.8], { turn: [0, 0, 30], glow: 0.15, name: 'pat' }),
  ),
  sockets: { grip: { at: [0, 0.2, -0.4] }, top: { at: [-0.25, 0.7, 0], width: 1.1 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, parts, tube } from '../../modelling/index.ts';
import { COCOA } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

const PEEL = '#ffd836';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.2,
  habitat: 'kitchen',
  bestYaw: 0,
  coat: [PEEL],
  parts: parts(
    tube(
      PEEL,
      [
        [-1.1, 0.62, 0, 0.08],
        [-0.85, 0.42, 0, 0.22],
        [-0.2, 0.3, 0, 0.3],
        [0.45, 0.56, 0, 0.29],
        [0.85, 1.1, 0, 0.2],
        [0.93, 1.42, 0, 0.08],
      ],
      { gloss: 0.3 },
    ),
    tube(
      '#a5a832',
      [
        [0.93, 1.4, 0, 0.08],
        [0.93, 1.64, 0, 0.07],
      ],
      { name: 'stem' },
    ),
    ball(COCOA, [0.93, 1.68, 0], [0.08, 0.05, 0.08]),
    ball(COCOA, [-1.14, 0.66, 0], 0.07),
    wire('#e5ae1f', 0.018, [
      [-1.05, 0.58, 0.1],
      [-0.82, 0.42, 0.22],
      [-0.2, 0.3, 0.295],
      [0.45, 0.56, 0.285],
      [0.85, 1.1, 0.195],
    ]),
  ),
  sockets: { grip: { at: [-0.2, 0.3, 0] }, top: { at: [-0.2, 0.6, 0], width: 1.2 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, ball, group, parts, tube } from '../../modelling/index.ts';
import { opening } from '../../plans/props/mechanisms.ts';
import { COCOA, CREAM } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

const PEEL = '#ffd836';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.2,
  habitat: 'kitchen',
  bestYaw: 0,
  coat: [PEEL],
  posedBy: { open: 'peel' },
  parts: parts(
    group(
      { bone: 'whole', name: 'banana' },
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
    group(
      { bone: 'opened', name: 'banana' },
      tube(
        CREAM,
        [
          [0, 0.6, 0, 0.2],
          [0.04, 1.2, 0, 0.22],
          [0.2, 1.58, 0, 0.14],
        ],
        { glow: 0.25 },
      ),
      tube(PEEL, [
        [0.14, 0.08, 0, 0.08],
        [0.02, 0.35, 0, 0.24],
        [0, 0.7, 0, 0.27],
      ]),
      around(3, () =>
        tube(PEEL, [
          [0, 0.7, 0.18, 0.14],
          [0, 0.88, 0.42, 0.15],
          [0, 0.6, 0.68, 0.14],
          [0, 0.25, 0.72, 0.05],
        ]),
      ),
    ),
  ),
  ...opening([0, 0.5, 0]),
  sockets: { grip: { at: [-0.2, 0.3, 0] }, top: { at: [-0.2, 0.6, 0], width: 1.2 } },
} satisfies Thing;

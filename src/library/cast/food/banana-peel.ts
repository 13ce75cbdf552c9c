import type { Thing } from '../../model.ts';
import { around, ball, parts, rod, tube } from '../../modelling/index.ts';
import { BROWN, COCOA, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['banana skin'],
  category: 'food',
  plan: 'prop',
  metres: 0.22,
  habitat: 'kitchen',
  affords: [],
  coat: [YELLOW],
  parts: parts(
    tube(YELLOW, [
      [0, 0.4, 0, 0.26],
      [0.03, 0.8, 0, 0.19],
      [0.12, 1.05, 0, 0.08],
    ]),
    rod(COCOA, [0.12, 1.05, 0], [0.18, 1.2, 0], 0.07, { name: 'stem' }),
    around(4, () => [
      tube(
        YELLOW,
        [
          [0.1, 0.5, 0, 0.15],
          [0.4, 0.2, 0, 0.16],
          [0.8, 0.14, 0, 0.13],
          [1.15, 0.25, 0, 0.04],
        ],
        { scale: [1, 1, 1.6] },
      ),
      ball(BROWN, [1.15, 0.25, 0], 0.06),
    ]),
  ),
  sockets: { grip: { at: [0.05, 0.9, 0] } },
} satisfies Thing;

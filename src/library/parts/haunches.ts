import type { Hex } from '../../screenplay/screenplay.ts';
import type { Thing } from '../model.ts';
import { ball, group, tube, type Parts } from '../modelling/index.ts';
import { blend, CHARCOAL, CREAM } from '../plans/palette.ts';
import { frameOf } from './graft.ts';

/** Left legs that hang from a hip at y = 1.7, for a trunk of radius 1. */
const HAUNCHES = {
  /** Folded wide, with long webbed toes. */
  frog: (paint: Hex): Parts => [
    tube(
      paint,
      [
        [0, 1.7, -0.2, 0.42],
        [0.5, 1.65, 0.15, 0.42],
        [0.95, 1.5, 0.6, 0.26],
      ],
      { bone: 'legL' },
    ),
    group(
      { bone: 'shinL' },
      tube(blend(paint, CHARCOAL, 0.15), [
        [0.95, 1.5, 0.6, 0.25],
        [0.75, 0.9, 0, 0.25],
        [0.45, 0.25, -0.6, 0.13],
      ]),
      tube(paint, [
        [0.45, 0.25, -0.6, 0.14],
        [0.6, 0.12, 0.1, 0.12],
      ]),
      ball(blend(paint, CREAM, 0.5), [0.75, 0.08, 0.55], [0.45, 0.04, 0.42]),
      [0.3, 0.85, 1.35].map((x) => [
        tube(paint, [
          [0.6, 0.12, 0.1, 0.1],
          [x, 0.1, 1.2 - x * 0.25, 0.07],
        ]),
        ball('#ff9d3d', [x, 0.13, 1.2 - x * 0.25], 0.14),
      ]),
    ),
  ],
  /** A deep thigh, a thin shank and a very long foot. */
  leaper: (paint: Hex): Parts => [
    ball(paint, [0.15, 1.5, 0.05], [0.34, 0.62, 0.52], { bone: 'legL', turn: [-25, 0, 0] }),
    group(
      { bone: 'shinL' },
      tube(paint, [
        [0.15, 1.1, 0.3, 0.26],
        [0.15, 0.22, -0.45, 0.14],
      ]),
      tube(paint, [
        [0.15, 0.18, -0.45, 0.15],
        [0.2, 0.16, 0.55, 0.17],
      ]),
      [0.06, 0.2, 0.34].map((x) => ball(blend(paint, CHARCOAL, 0.45), [x, 0.13, 0.78], [0.09, 0.12, 0.22])),
    ),
  ],
};

/** A toy frog or kangaroo has stumps, which no one would know on another body. It lends the legs that it has in life. */
export function withHaunches(lender: Thing): Thing {
  const { hide } = frameOf(lender);
  const legs = HAUNCHES[lender.habitat === 'lake' ? 'frog' : 'leaper'](hide);
  return {
    ...lender,
    parts: [ball(hide, [0, 2, 0], 1), ...group({ name: 'leg' }, legs)],
    bones: { legL: { pivot: [0, 1.7, 0] }, shinL: { pivot: [0, 1.2, 0.3] } },
  };
}

import type { Hex } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../model.ts';
import { ball, group, mirrored, tube, type Parts } from '../modelling/index.ts';
import { leaf } from './form.ts';

/** A left ear modelled upright at the origin, set on the head `tilt` degrees from the top, with its twin. */
const pair = (tilt: number, splay: number, ...ear: Parts[]): Part[] =>
  mirrored(
    group(
      { turn: [0, 0, -tilt], bone: 'earL' },
      group({ at: [0, 0.8, -0.05], turn: [0, 0, tilt - splay] }, ear),
    ),
  );

export const roundEars = (outer: Hex, inner: Hex, size = 0.34, tilt = 42): Part[] =>
  pair(
    tilt,
    tilt,
    ball(outer, [0, size * 0.85, 0], [size, size, 0.1 + size * 0.2]),
    ball(inner, [0, size * 0.92, 0.06 + size * 0.13], [size * 0.62, size * 0.62, 0.09]),
  );

/** `splay` is their lean from upright: 90 sticks straight out. */
export const pointedEars = (outer: Paint, inner: Hex, [wide, long]: Vec2, tilt = 36, splay = 20): Part[] =>
  pair(
    tilt,
    splay,
    leaf(outer, [0, -0.1, 0], [wide, long + 0.1, 0.17]),
    leaf(inner, [0, 0.1, 0.1], [wide * 0.56, long * 0.68, 0.1]),
  );

export const floppyEars = (paint: Hex, length = 1): Part[] =>
  mirrored(
    tube(
      paint,
      [
        [0.7, 0.72, 0, 0.16],
        [1.04, 0.52, 0, 0.22],
        [1.17, 0.55 - length * 0.75, 0, 0.27],
      ],
      { scale: [1, 1, 1.45], bone: 'earL' },
    ),
  );

export const antlers = (paint: Hex, size = 1): Part[] =>
  mirrored(
    group(
      { at: [0.35, 0.75, -0.1], scale: size, name: 'antler' },
      tube(paint, [
        [0, 0, 0, 0.12],
        [0.3, 0.6, -0.1, 0.1],
        [0.85, 1.1, -0.2, 0.09],
        [0.95, 1.8, -0.2, 0.05],
      ]),
      tube(paint, [
        [0.25, 0.52, -0.1, 0.09],
        [0.1, 0.9, 0.15, 0.08],
        [0.12, 1.25, 0.25, 0.05],
      ]),
      tube(paint, [
        [0.75, 1, -0.2, 0.09],
        [1.25, 1.1, -0.1, 0.07],
        [1.5, 1.4, -0.05, 0.05],
      ]),
    ),
  );

import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part } from '../../model.ts';
import { mirrored, rod } from '../../modelling/index.ts';
import { wire } from './solids.ts';

/** A pair of runners at ±`x` that reach `reach` each way and curl up in front, with struts as tall as `height`. */
export const runners = (paint: Hex, x: number, reach: number, height: number): Part[] =>
  mirrored(
    wire(
      paint,
      0.05,
      [
        [x, 0.05, -reach],
        [x, 0.05, 0],
        [x, 0.05, reach * 0.8],
        [x, 0.16, reach * 1.15],
        [x, 0.42, reach * 1.28],
        [x, 0.56, reach * 1.1],
      ],
      { gloss: 0.7, name: 'runner' },
    ),
    [-0.5, 0.5].map((z) => rod(paint, [x, 0.05, z * reach], [x, height, z * reach], 0.04)),
  );

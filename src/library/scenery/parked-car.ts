import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { cylinder, mirrored, parts } from '../modelling/index.ts';
import { block, pane } from './blocks.ts';

export const TYRE: Hex = '#2d3142';

/** A car of few triangles, 5 long, that faces the viewer and takes a tint. */
export const parkedCar = (paint: Hex = '#e8433f', glass: Hex = '#a8dcf4'): Model => ({
  parts: parts(
    block(paint, [0, 0.4, 0], [2.4, 0.85, 5], { taper: [0.95, 0.95] }),
    block(glass, [0, 1.25, -0.3], [2.15, 0.75, 3], { taper: [0.85, 0.62] }),
    block(paint, [0, 2, -0.3], [1.9, 0.1, 1.95]),
    block(paint, [0, 1.25, -0.3], [2.2, 0.75, 0.2], { taper: [0.85, 1] }),
    block('#c5cedb', [0, 0.36, 0], [2.3, 0.22, 5.2]),
    mirrored(pane('#fff2c0', [0.78, 0.88, 2.5], [0.5, 0.28])),
    [-1.55, 1.55].map((z) => [
      cylinder(TYRE, [0, 0.5, z], 0.5, 2.5, { turn: [0, 0, 90], sides: 10 }),
      cylinder('#c5cedb', [0, 0.5, z], 0.25, 2.56, { turn: [0, 0, 90], sides: 6 }),
    ]),
  ),
  coat: [paint],
});

import type { Hex } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Surface } from '../model.ts';
import { around, ball, cone, cylinder, group, lathe, tube, type Parts } from '../modelling/index.ts';
import { GOLD } from './palette.ts';

/** Sets parts that were modelled on the origin on top of the head, tipped back to show the face. */
export const hat = (...items: Parts[]): Part[] =>
  group({ at: [0, 0.52, -0.06], turn: [-11, 0, 0], name: 'hat' }, items);

export const dome = (paint: Paint, radius: number, height: number, surface?: Surface): Part =>
  lathe(
    paint,
    [0, 0, 0],
    [
      [0, 0],
      [1, 0],
      [0.97, 0.26],
      [0.87, 0.5],
      [0.7, 0.72],
      [0.48, 0.88],
      [0.24, 0.97],
      [0, 1],
    ],
    { scale: [radius, height, radius], ...surface },
  );

export const brim = (paint: Paint, radius: number, curl = 0): Part =>
  lathe(
    paint,
    [0, 0, 0],
    [
      [0, -0.04],
      [radius * 0.7, -0.04],
      [radius, curl - 0.04],
      [radius + 0.03, curl],
      [radius, curl + 0.04],
      [radius * 0.7, 0.05],
      [0, 0.05],
    ],
  );

export const peak = (paint: Hex): Part =>
  ball(paint, [0, 0.02, 0.88], [0.78, 0.08, 0.66], { turn: [8, 0, 0] });

export const hatBand = (paint: Hex, radius: number): Part =>
  cylinder(paint, [0, 0.15, 0], [radius, radius * 0.96], 0.22);

export const cap = (paint: Hex, visor: Hex = paint): Part[] =>
  hat(dome(paint, 1.04, 0.72), peak(visor), ball(visor, [0, 0.72, 0], 0.09));

export const brimmedHat = (paint: Hex, band: Hex, wide: number, tall: number, curl = 0): Part[] =>
  hat(brim(paint, wide, curl), dome(paint, 0.93, tall), hatBand(band, 0.96));

export const pointedHat = (paint: Hex, band: Hex): Part[] =>
  hat(
    brim(paint, 1.65, -0.06),
    lathe(
      paint,
      [0, 0, 0],
      [
        [0.95, 0],
        [0.66, 0.6],
        [0.38, 1.25],
      ],
    ),
    tube(paint, [
      [0, 1.15, 0, 0.41],
      [0.08, 1.65, -0.06, 0.24],
      [0.42, 2, -0.2, 0.12],
      [0.75, 1.95, -0.3, 0.03],
    ]),
    cylinder(band, [0, 0.17, 0], [0.96, 0.84], 0.26),
  );

export const royalCrown = (radius: number, jewel: Hex): Part[] =>
  group(
    {
      at: [0, 1.42 - radius * 0.78, 0],
      scale: radius,
      turn: [-6, 0, 0],
      name: 'crown',
      gloss: 0.9,
      glow: 0.15,
    },
    cylinder(GOLD, [0, 0.18, 0], [0.95, 1], 0.36),
    around(6, () => [
      cone(GOLD, [0, 0.3, 0.86], 0.44, 0.7, { scale: [1, 1, 0.32], turn: [12, 0, 0] }),
      ball(GOLD, [0, 0.98, 1], 0.11),
    ]),
    ball(jewel, [0, 0.22, 0.98], [0.17, 0.2, 0.1]),
  );

import type { Hex } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../model.ts';
import { ball, box, group, lathe, mirrored, ring, slab, starOutline, tube } from '../modelling/index.ts';
import { GOLD, WHITE } from './palette.ts';
import { cloth, pinned } from './person.ts';

export const belt = (paint: Hex, buckle: Hex = GOLD): Part[] =>
  group(
    { name: 'belt' },
    cloth(paint, [0.66, 0.76], 360, 2.5),
    pinned([0, 0.71], box(buckle, [0, 0, 0.015], [0.14, 0.12, 0.03], { gloss: 0.8 })),
  );

export const buttons = (paint: Hex, x = 0): Part[] =>
  [0.8, 0.94, 1.08].flatMap((y) =>
    pinned([x, y], ball(paint, [0, 0, 0], [0.032, 0.032, 0.02], { name: 'button' })),
  );

export const collar = (paint: Hex, thickness = 0.05): Part =>
  ring(paint, [0, 1.23, 0], 0.2, thickness, { name: 'collar' });

const WAIST = 0.82;

/** Flares from the waist to `wide` at the height of `hem`. */
export function skirt(paint: Paint, hem: number, wide: number): Part {
  const profile = [0, 0.3, 0.6, 0.85, 1].map((share): Vec2 => [
    wide - (wide - 0.33) * share ** 1.7,
    (hem - WAIST) * (1 - share),
  ]);
  return lathe(paint, [0, WAIST, 0], [[0, hem - WAIST], ...profile], { scale: [1, 1, 0.88], bone: 'skirt' });
}

export const cape = (paint: Paint, length = 0.95): Part =>
  lathe(
    paint,
    [0, 1.24, -0.04],
    [
      [0.56, -length],
      [0.59, -length],
      [0.5, -length * 0.55],
      [0.38, -0.14],
      [0.2, 0.02],
      [0.35, -0.14],
      [0.47, -length * 0.55],
      [0.56, -length],
    ],
    { arc: 170, turn: [0, 180, 0], scale: [1.1, 1, 0.9], bone: 'cape' },
  );

export const necktie = (paint: Hex): Part[] =>
  pinned(
    [0, 1.04],
    slab(
      paint,
      [0, 0, 0.012],
      [
        [0, -0.19],
        [0.055, -0.11],
        [0.02, 0.08],
        [0.04, 0.14],
        [-0.04, 0.14],
        [-0.02, 0.08],
        [-0.055, -0.11],
      ],
      0.035,
      { name: 'tie' },
    ),
  );

export const bow = (paint: Hex, size: number): Part[] =>
  group(
    { scale: size, name: 'bow' },
    ball(paint, [0, 0, 0.1], 0.3),
    mirrored(
      tube(
        paint,
        [
          [0.15, 0, 0, 0.2],
          [0.7, 0, 0, 0.45],
        ],
        { scale: [1, 1, 0.55] },
      ),
    ),
  );

export const neckerchief = (paint: Hex): Part[] => [
  collar(paint),
  ...pinned(
    [0, 1.12],
    slab(
      paint,
      [0, 0, 0.01],
      [
        [0, -0.14],
        [0.16, 0.07],
        [-0.16, 0.07],
      ],
      0.03,
      { bevel: 0.012, name: 'collar' },
    ),
  ),
];

export const starBadge = (paint: Hex, at: Vec2, size: number): Part[] =>
  pinned(at, slab(paint, [0, 0, 0], starOutline(5, size, size * 0.48), 0.03, { gloss: 0.8, name: 'star' }));

export const labCoat = (shirt: Hex): Part[] => [
  ...cloth(shirt, [0.62, 1.26], 42),
  lathe(
    WHITE,
    [0, 0.7, 0],
    [
      [0.37, -0.34],
      [0.4, -0.34],
      [0.352, 0],
    ],
    { arc: 318, turn: [0, 180, 0], scale: [1, 1, 0.84], bone: 'skirt', name: 'coat' },
  ),
];

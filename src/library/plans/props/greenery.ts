import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../../model.ts';
import {
  ball,
  cylinder,
  group,
  lathe,
  parts,
  repeat,
  slab,
  swing,
  tube,
  type PartOptions,
} from '../../modelling/index.ts';
import { moving } from './moving.ts';
import { curved, leafOutline } from './outlines.ts';
import { BRICK, BROWN, COCOA, GREEN, PINE } from './palette.ts';
import { puck, radiating, wire } from './solids.ts';

/** A leaf that grows from `at`, upright until it is turned. */
export const leaf = (
  paint: Paint,
  at: Vec3,
  [width, length]: Vec2,
  turn: Vec3,
  options?: PartOptions,
): Part => slab(paint, at, leafOutline(width, length), width * 0.14, { turn, name: 'leaf', ...options });

/** A round flower head of radius 1 that faces +z. */
export const blossom = (petal: Hex, middle: Hex, petals: number): Part[] =>
  parts(
    radiating(petals, [0, 0, 0], () => ball(petal, [0, 0.6, 0], [2 / petals, 0.42, 0.11], { name: 'petal' })),
    ball(middle, [0, 0, 0.06], [0.32, 0.32, 0.2]),
  );

/** A stalk with two leaves. */
export const stalk = (height: number): Part[] =>
  parts(
    wire(
      GREEN,
      0.05,
      [
        [0, 0.05, 0],
        [0.06, height / 2, -0.03],
        [0, height, -0.05],
      ],
      { name: 'stem' },
    ),
    leaf(GREEN, [0.04, height * 0.2, 0], [0.36, 0.75], [0, 0, -52]),
    leaf(GREEN, [0.05, height * 0.36, 0], [0.32, 0.65], [0, 0, 56]),
  );

/** A fruit's stem and its one leaf, rooted at a height. */
export const fruitStalk = (y: number): Part[] => [
  tube(
    BROWN,
    [
      [0, y, 0, 0.05],
      [0, y + 0.35, 0, 0.05],
      [-0.1, y + 0.6, 0, 0.07],
    ],
    { name: 'stem' },
  ),
  leaf(GREEN, [0.02, y + 0.32, 0], [0.36, 0.72], [0, 0, -62]),
];

/** A terracotta pot whose soil is at y = 0.72. */
export const flowerpot = (): Part[] =>
  group(
    { name: 'pot' },
    cylinder(BRICK, [0, 0.3, 0], [0.36, 0.48], 0.6),
    puck(BRICK, [0, 0.63, 0], 0.55, 0.2),
    cylinder(COCOA, [0, 0.72, 0], 0.44, 0.04),
  );

/** Leans the whole plant to and fro about its foot. */
export const SWAYING = moving([0, 0, 0], 4, swing('root', 'roll', 2));

/** Three tiers of fir on a short trunk, 2.6 tall. */
export const fir = (): Part[] =>
  parts(
    cylinder(BROWN, [0, 0.25, 0], [0.2, 0.16], 0.5, { name: 'trunk' }),
    repeat(3, (tier) =>
      lathe(
        [PINE, GREEN],
        [0, 0.4 + tier * 0.62, 0],
        [[0, 0.06], ...curved([0.8, 0], [1.08, 0.02], [0.5, 0.55], [0, 1.2])],
        { scale: [1 - tier * 0.22, 1 - tier * 0.1, 1 - tier * 0.22], name: 'branches' },
      ),
    ),
  );

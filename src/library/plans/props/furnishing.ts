import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../../model.ts';
import {
  ball,
  box,
  cylinder,
  group,
  lathe,
  mirrored,
  parts,
  repeat,
  ring,
  rod,
  slab,
} from '../../modelling/index.ts';
import { curved, symmetric } from './outlines.ts';
import { BROWN, GLASS, GLOSSY, GREEN, INK, PURPLE, RED, SAND, SKY, STEEL, WHITE, YELLOW } from './palette.ts';
import { corners, disc, puck, radiating, row, struts, tile } from './solids.ts';

/** Four tapered legs, `x` and `z` from the middle. */
export const legs = (paint: Hex, [x, height, z]: Vec3, radius: number): Part[] =>
  corners(cylinder(paint, [x, height / 2, z], [radius * 0.7, radius], height, { name: 'leg' }));

/** A padded seat for `places` sitters, who sit at y = 0.72. */
export function upholstered(paint: Hex, cushion: Hex, places: number): Part[] {
  const width = places * 0.9;
  return parts(
    legs(BROWN, [width / 2 + 0.1, 0.2, 0.38], 0.08),
    box(paint, [0, 0.34, 0], [width + 0.4, 0.34, 1.05], { round: 0.1 }),
    box(paint, [0, 0.82, -0.44], [width + 0.3, 1.05, 0.26], { round: 0.12, name: 'back' }),
    mirrored(box(paint, [width / 2 + 0.16, 0.58, 0.02], [0.32, 0.8, 1.1], { round: 0.16, name: 'arm' })),
    row(places, 0.9, (x) => [
      box(cushion, [x, 0.6, 0.12], [0.88, 0.26, 0.92], { round: 0.11, name: 'cushion' }),
      box(cushion, [x, 1.06, -0.25], [0.86, 0.72, 0.26], { round: 0.12, turn: [-10, 0, 0], name: 'cushion' }),
    ]),
  );
}

/** A lit landscape that faces +z, for anything with a screen or a frame. */
export const picture = (at: Vec3, [width, height]: Vec2, glow = 0.7): Part[] =>
  group(
    { at, scale: [width, height, 1], glow, name: 'screen' },
    tile(['#ffb48a', '#3f8cf0'], [0, 0, 0], [1, 1, 0.02]),
    ball(YELLOW, [0.26, 0.24, 0.01], [(0.13 * height) / width, 0.13, 0.012]),
    slab(
      PURPLE,
      [0, -0.5, 0.012],
      [
        [-0.5, 0],
        [0.5, 0],
        [0.5, 0.25],
        [0.3, 0.45],
        [0.12, 0.28],
        [-0.18, 0.66],
        [-0.5, 0.24],
      ],
      0.02,
    ),
    slab(
      GREEN,
      [0, -0.5, 0.02],
      [[-0.5, 0], [0.5, 0], ...curved([0.5, 0.12], [0.2, 0.3], [-0.2, 0.1], [-0.5, 0.2])],
      0.02,
    ),
  );

/** A picture on the bone `light`, with dark glass behind it for when that is hidden. */
export const screen = ([x, y, z]: Vec3, [width, height]: Vec2): Part[] => [
  tile(INK, [x, y, z - 0.004], [width * 0.99, height * 0.99, 0.02], { gloss: 1, name: 'screen' }),
  ...group({ bone: 'light' }, picture([x, y, z], [width, height])),
];

/** A box with soft edges and a hollow that opens to the front, between two corners in xy from its middle. */
export function hollowBox(
  paint: Hex,
  lining: Paint,
  at: Vec3,
  [width, height, depth]: Vec3,
  [[left, low], [right, high]]: readonly [Vec2, Vec2],
): Part[] {
  const bevel = 0.04;
  const [x, y, cut] = [width / 2 - bevel, height / 2 - bevel, 0.05];
  const outline = symmetric([
    [x - cut, -y],
    [x, cut - y],
    [x, y - cut],
    [x - cut, y],
  ]);
  const opening: Vec2[] = [
    [left, low],
    [right, low],
    [right, high],
    [left, high],
  ];
  return group(
    { at, gloss: 0.6 },
    slab(paint, [0, 0, 0], outline, depth, { bevel, holes: [opening], faceted: true }),
    slab(paint, [0, 0, 0.02 - depth / 2], opening, 0.04),
    slab(lining, [0, 0, 0.06 - depth / 2], opening, 0, { glow: 0.5, name: 'inside' }),
  );
}

/** Rows of keys in xy, facing +z: three of letters over a space bar. */
export const keypad = (paint: Hex, columns: number, pitch: number): Part[] =>
  group(
    { scale: pitch, name: 'key' },
    repeat(3, (line) => row(columns, 1, (x) => tile(paint, [x, line - 0.5, 0], [0.8, 0.8, 0.4]))),
    tile(paint, [0, -1.5, 0], [columns - 4.2, 0.8, 0.4]),
    mirrored(tile(paint, [columns / 2 - 1, -1.5, 0], [1.8, 0.8, 0.4])),
  );

/** A bar handle that stands off a front-facing door. */
export const barHandle = (from: Vec3, to: Vec3): Part[] =>
  struts(STEEL, 0.035, [[from[0], from[1], from[2] - 0.1], from, to, [to[0], to[1], to[2] - 0.1]], {
    gloss: 0.9,
    name: 'handle',
  });

/** A face with twelve marks and no hands, that faces +z. */
export const clockDial = (at: Vec3, radius: number): Part[] =>
  group(
    { at, scale: radius },
    disc(WHITE, [0, 0, 0], 1, 0.06, { glow: 0.3, name: 'face' }),
    radiating(12, [0, 0, 0.04], (hour) =>
      tile(INK, [0, 0.8, 0], hour % 3 ? [0.05, 0.14, 0.03] : [0.1, 0.24, 0.03]),
    ),
    ball(RED, [0, 0, 0.13], 0.09),
  );

/** A dial whose second hand is on the bone `hand`. */
export const clockFace = (at: Vec3, radius: number): Part[] =>
  group(
    { at, scale: radius },
    clockDial([0, 0, 0], 1),
    rod(INK, [0, 0, 0.08], [-0.38, 0.24, 0.08], 0.06),
    rod(INK, [0, 0, 0.1], [0.54, 0.38, 0.1], 0.045),
    rod(RED, [0, 0.15, 0.15], [0, -0.7, 0.15], 0.02, { bone: 'hand' }),
  );

export const cutleryHandle = (): Part =>
  slab(STEEL, [0, 0, 0], symmetric(curved([0, 0], [0.2, 0.05], [0.1, 0.8], [0.055, 1.4])), 0.08, {
    bevel: 0.02,
    name: 'handle',
  });

/** An empty drinking glass, 1.6 tall. */
export const tumbler = (): Part[] =>
  group(
    { name: 'glass' },
    lathe(
      WHITE,
      [0, 0, 0],
      [
        [0, 0],
        [0.44, 0],
        [0.58, 1.6],
      ],
      { ...GLASS, opacity: 0.25 },
    ),
    ring(WHITE, [0, 1.6, 0], 0.58, 0.02),
    puck(SKY, [0, 0.06, 0], 0.44, 0.12, GLOSSY),
  );

/** A piece of wall with a sunlit window in it, from y = 0.65 to 2.25, for what hangs or sits in front of one. */
export const glazedFrame = (): Part[] =>
  group(
    { name: 'window' },
    tile(SAND, [0, 1.25, -0.08], [2.2, 2.5, 0.1], { name: 'wall' }),
    tile(WHITE, [0, 1.45, 0], [1.7, 1.7, 0.08]),
    row(2, 0.78, (x) => row(2, 0.78, (y) => tile(SKY, [x, 1.45 + y, 0.04], [0.7, 0.7, 0.02], { glow: 0.9 }))),
    disc(YELLOW, [0.42, 1.88, 0.055], 0.2, 0.02, { glow: 1.5, name: 'sun' }),
  );

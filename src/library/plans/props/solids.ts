import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Paint, Part, TubePoint, Vec2 } from '../../model.ts';
import {
  box,
  cylinder,
  group,
  lathe,
  mirrored,
  repeat,
  ring,
  rod,
  slab,
  tube,
  type PartOptions,
  type Parts,
} from '../../modelling/index.ts';
import { arcOf } from './outlines.ts';

type SlabOptions = Parameters<typeof slab>[4];
type LatheOptions = Parameters<typeof lathe>[3];

/** Turns that point an upright shape's top to +z, and to +x. */
export const FORWARD: Vec3 = [90, 0, 0];
export const ACROSS: Vec3 = [0, 0, -90];

/** A side view, as [z, y] points, made `width` thick about `x`. */
export const sideways = (
  paint: Paint,
  x: number,
  outline: readonly Vec2[],
  width: number,
  options?: SlabOptions,
): Part => slab(paint, [x, 0, 0], outline, width, { turn: [0, -90, 0], ...options });

/** A view from above, as [x, z] points, made `height` thick. */
export const flat = (
  paint: Paint,
  at: Vec3,
  outline: readonly Vec2[],
  height: number,
  options?: SlabOptions,
): Part => slab(paint, at, outline, height, { turn: FORWARD, ...options });

/** A sharp-edged box, the cheapest shape: for trim, panes and print. */
export const tile = (
  paint: Paint,
  at: Vec3,
  size: number | Vec3,
  options?: Parameters<typeof box>[3],
): Part => box(paint, at, size, { round: 0, ...options });

/** An upright cylinder with softened rims. */
export function puck(paint: Paint, at: Vec3, radius: number, height: number, options?: LatheOptions): Part {
  const round = Math.min(radius, height) * 0.3;
  const rim = (y: number, from: number): Vec2[] =>
    arcOf([radius - round, y], [round, round], from, from + 90, 3);
  const y = height / 2;
  return lathe(paint, at, [[0, -y], ...rim(round - y, -90), ...rim(y - round, 0), [0, y]], options);
}

/** A coin that faces +z. */
export const disc = (paint: Paint, at: Vec3, radius: number, depth: number, options?: LatheOptions): Part =>
  cylinder(paint, at, radius, depth, { turn: FORWARD, ...options });

/** A ring that faces +z. Part of one, cut with `arc`, is an arch. */
export const hoop = (
  paint: Paint,
  at: Vec3,
  radius: number,
  thickness: number,
  options?: LatheOptions,
): Part => ring(paint, at, radius, thickness, { turn: [-90, 0, 0], ...options });

export const dome = (paint: Paint, at: Vec3, radius: number, height: number, options?: LatheOptions): Part =>
  lathe(paint, at, [[0, 0], ...arcOf([0, 0], [radius, height], 0, 90, 6)], options);

/** A smooth curve of one thickness. */
export const wire = (paint: Paint, radius: number, points: readonly Vec3[], options?: PartOptions): Part =>
  tube(
    paint,
    points.map((point): TubePoint => [...point, radius]),
    options,
  );

/** Straight rods from each point to the next. */
export const struts = (
  paint: Paint,
  radius: number,
  points: readonly Vec3[],
  options?: PartOptions,
): Part[] => points.slice(1).map((point, index) => rod(paint, points[index]!, point, radius, options));

/** Copies `gap` apart, centred on the origin. `make` is given each one's offset. */
export const row = (count: number, gap: number, make: (offset: number, index: number) => Parts): Part[] =>
  repeat(count, (index) => make((index - (count - 1) / 2) * gap, index));

/** Copies turned about the z axis, like spokes or petals. */
export const radiating = (count: number, at: Vec3, make: (index: number) => Parts): Part[] =>
  repeat(count, (index) => group({ at, turn: [0, 0, (-360 * index) / count] }, make(index)));

/** The parts at all four corners, mirrored across both x and z. */
export const corners = (...items: Parts[]): Part[] => mirrored(items, group({ scale: [1, 1, -1] }, items));

/** Copies spread evenly over a disc in xy, as a sunflower spreads its seeds. */
export const strewn = (
  count: number,
  radius: number,
  make: (x: number, y: number, index: number) => Parts,
): Part[] =>
  repeat(count, (index) => {
    const reach = radius * Math.sqrt((index + 0.5) / count);
    return make(Math.cos(index * 2.4) * reach, Math.sin(index * 2.4) * reach, index);
  });

/** The colours in turn, starting again when they run out. */
export const alternate = (index: number, ...colors: Hex[]): Hex => colors[index % colors.length]!;

/** A tapering column of five stripes in two colours, standing on y = `foot`. */
export const striped = (colors: [Hex, Hex], foot: number, [bottom, top]: Vec2, height: number): Part[] =>
  repeat(5, (band) => {
    const radiusAt = (edge: number): number => bottom + ((top - bottom) * edge) / 5;
    return cylinder(
      alternate(band, ...colors),
      [0, foot + ((band + 0.5) * height) / 5, 0],
      [radiusAt(band), radiusAt(band + 1)],
      height / 5,
    );
  });

import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../model.ts';
import { box, cone, cylinder, lathe, slab, type PartOptions } from '../modelling/index.ts';
import { RADIANS_PER_DEGREE } from '../modelling/placement.ts';

// Scenery is seen from afar and drawn many times, so these shapes spend as few triangles as they can.

type BlockOptions = PartOptions & { taper?: Vec2; round?: number };
type TurnedOptions = PartOptions & { sides?: number };

/** A sharp-edged box with the middle of its base on the point. */
export const block = (paint: Paint, [x, y, z]: Vec3, size: Vec3, options?: BlockOptions): Part =>
  box(paint, [x, y + size[1] / 2, z], size, { round: 0, ...options });

/** A pitched roof whose gable faces the viewer. */
export const gable = (paint: Paint, base: Vec3, size: Vec3, options?: PartOptions): Part =>
  block(paint, base, size, { taper: [0.01, 1], ...options });

/** A cylinder standing on the point. */
export const post = (
  paint: Paint,
  [x, y, z]: Vec3,
  radius: number | Vec2,
  height: number,
  options?: TurnedOptions,
): Part => cylinder(paint, [x, y + height / 2, z], radius, height, { sides: 8, ...options });

export const spike = (
  paint: Paint,
  base: Vec3,
  radius: number,
  height: number,
  options?: TurnedOptions,
): Part => cone(paint, base, radius, height, { sides: 6, faceted: true, ...options });

const LUMP: Vec2[] = [
  [0, -1],
  [0.72, -0.7],
  [1, 0],
  [0.72, 0.7],
  [0, 1],
];

/** A ball of few facets. */
export const lump = (paint: Paint, at: Vec3, radii: number | Vec3, options?: TurnedOptions): Part =>
  lathe(paint, at, LUMP, { sides: 6, faceted: true, scale: radii, ...options });

/** Points from a flat list of x, y, x, y…, which keeps an outline on one line. */
export const points = (...values: number[]): Vec2[] =>
  Array.from({ length: values.length / 2 }, (_, index) => [values[index * 2]!, values[index * 2 + 1]!]);

/** Points on a circle between two angles, in degrees anticlockwise from +x. */
export const arc = (radius: number, steps: number, from: number, to: number, y = 0): Vec2[] =>
  Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (from + ((to - from) * step) / steps) * RADIANS_PER_DEGREE;
    return [Math.cos(angle) * radius, y + Math.sin(angle) * radius];
  });

export const circle = (radius: number, sides = 12): Vec2[] => arc(radius, sides, 0, 360).slice(1);

/** A round-topped doorway standing on y = 0. */
export const archway = (width: number, height: number): Vec2[] => [
  ...points(-width / 2, 0, width / 2, 0),
  ...arc(width / 2, 6, 0, 180, height - width / 2),
];

/** An outline with no thickness, facing the viewer. */
export const decal = (paint: Paint, at: Vec3, outline: readonly Vec2[], options?: PartOptions): Part =>
  slab(paint, at, outline, 0, options);

/** A flat rectangle centred on the point, facing the viewer. */
export const pane = (paint: Paint, at: Vec3, [width, height]: Vec2, options?: PartOptions): Part =>
  decal(paint, at, points(-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5), {
    scale: [width, height, 1],
    ...options,
  });

/** Lays a decal or a pane on the floor, with its top away from the viewer. */
export const FLAT: Vec3 = [-90, 0, 0];

export const patch = (paint: Paint, at: Vec3, size: Vec2, options?: PartOptions): Part =>
  pane(paint, at, size, { turn: FLAT, ...options });

export const puddle = (paint: Paint, at: Vec3, [x, z]: Vec2, options?: PartOptions): Part =>
  decal(paint, at, circle(1, 36), { turn: FLAT, scale: [x, z, 1], ...options });

/** A square bar between two points. */
export function beam(paint: Paint, from: Vec3, to: Vec3, thickness: number, options?: BlockOptions): Part {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const pitch = Math.atan2(Math.hypot(x, z), y) / RADIANS_PER_DEGREE;
  const middle: Vec3 = [from[0] + x / 2, from[1] + y / 2, from[2] + z / 2];
  return box(paint, middle, [thickness, Math.hypot(x, y, z), thickness], {
    round: 0,
    turn: [pitch, Math.atan2(x, z) / RADIANS_PER_DEGREE, 0],
    ...options,
  });
}

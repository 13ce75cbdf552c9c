import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Shape, Surface, TubePoint, Vec2 } from '../model.ts';
import { placementOf, toVec3, type Pose } from './placement.ts';

/** What every shape takes after its own measures. */
export type PartOptions = Surface & Omit<Pose, 'at'>;

type LatheOptions = PartOptions & { sides?: number; arc?: number };

function part(shape: Shape, paint: Paint, at: Vec3, { turn, scale, ...surface }: PartOptions): Part {
  return { shape, paint, placement: placementOf({ at, turn, scale }), ...surface };
}

/** A sphere or, with three radii, an ellipsoid. */
export function ball(
  paint: Paint,
  at: Vec3,
  radii: number | Vec3,
  { rough = 0, ...options }: Omit<PartOptions, 'scale'> & { rough?: number } = {},
): Part {
  return part({ kind: 'ball', rough }, paint, at, { ...options, scale: radii });
}

/** A box centred on `at`. Its edges are softened unless `round` is 0, which is far cheaper. */
export function box(
  paint: Paint,
  at: Vec3,
  measures: number | Vec3,
  { round, taper = [1, 1], ...options }: PartOptions & { round?: number; taper?: Vec2 } = {},
): Part {
  const size = toVec3(measures);
  const thinnest = Math.min(...size);
  return part(
    { kind: 'box', size, round: Math.min(round ?? thinnest * 0.16, thinnest / 2), taper },
    paint,
    at,
    options,
  );
}

/** [radius, y] points from bottom to top, turned about y. Sharp bends in the profile stay sharp. */
export function lathe(
  paint: Paint,
  at: Vec3,
  profile: readonly Vec2[],
  { sides, arc = 360, ...options }: LatheOptions = {},
): Part {
  return part({ kind: 'lathe', profile, arc, sides }, paint, at, options);
}

/** Upright and centred on `at`, with one radius or a [bottom, top] pair. */
export function cylinder(
  paint: Paint,
  at: Vec3,
  radius: number | Vec2,
  height: number,
  options?: LatheOptions,
): Part {
  const [bottom, top] = typeof radius === 'number' ? [radius, radius] : radius;
  const y = height / 2;
  const wall: Vec2[] = [
    [0, -y],
    [bottom, -y],
    [top, y],
  ];
  return lathe(paint, at, top > 0 ? [...wall, [0, y]] : wall, options);
}

/** Pointing up, with the middle of its base on `at`. */
export function cone(paint: Paint, at: Vec3, radius: number, height: number, options?: LatheOptions): Part {
  const profile: Vec2[] = [
    [0, 0],
    [radius, 0],
    [0, height],
  ];
  return lathe(paint, at, profile, options);
}

/** A torus lying flat; `thickness` is the radius of its tube. */
export function ring(
  paint: Paint,
  at: Vec3,
  radius: number,
  thickness: number,
  options?: LatheOptions,
): Part {
  const steps = thickness > radius / 4 ? 12 : 8;
  const profile = Array.from({ length: steps + 1 }, (_, step): Vec2 => {
    const angle = (step / steps) * Math.PI * 2;
    return [radius - Math.cos(angle) * thickness, -Math.sin(angle) * thickness];
  });
  return lathe(paint, at, profile, options);
}

/** A smooth, round-ended curve through [x, y, z, radius] points: a limb, a tail, a horn. */
export function tube(paint: Paint, points: readonly TubePoint[], options: PartOptions = {}): Part {
  return part({ kind: 'tube', points }, paint, [0, 0, 0], options);
}

/** A straight tube of one thickness. */
export function rod(paint: Paint, from: Vec3, to: Vec3, radius: number, options?: PartOptions): Part {
  const ends = [from, to].map((end): TubePoint => [...end, radius]);
  return tube(paint, ends, options);
}

/** An outline in xy, made thick along z: a wing, a fin, a roof. `bevel` chamfers its edge, outward. */
export function slab(
  paint: Paint,
  at: Vec3,
  outline: readonly Vec2[],
  depth: number,
  {
    holes = [],
    bevel = 0,
    ...options
  }: PartOptions & { holes?: readonly (readonly Vec2[])[]; bevel?: number } = {},
): Part {
  return part({ kind: 'slab', outline, holes, depth, bevel }, paint, at, options);
}

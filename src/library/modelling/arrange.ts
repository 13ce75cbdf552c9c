import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Bone, Part, Surface, Vec2 } from '../model.ts';
import { compose, placementOf, RADIANS_PER_DEGREE, toVec3, transformPoint, type Pose } from './placement.ts';

/** Parts, or lists of them to any depth. */
export type Parts = Part | readonly Parts[];

function gather(items: readonly Parts[], found: Part[]): Part[] {
  for (const item of items)
    if ('shape' in item) found.push(item);
    else gather(item, found);
  return found;
}

export const parts = (...items: Parts[]): Part[] => gather(items, []);

/** Moves parts as one, and gives the surface to those that do not set their own. */
export function group({ at, turn, scale, ...surface }: Pose & Surface, ...items: Parts[]): Part[] {
  const outer = placementOf({ at, turn, scale });
  return parts(items).map((part) => ({ ...surface, ...part, placement: compose(outer, part.placement) }));
}

const otherSide = (bone: string): string => bone.replace(/L$/, 'R');

/** The parts and their mirror images across x. A bone that ends in L becomes its R. */
export function mirrored(...items: Parts[]): Part[] {
  const images = group({ scale: [-1, 1, 1] }, items);
  return parts(
    items,
    images.map((image) => (image.bone ? { ...image, bone: otherSide(image.bone) } : image)),
  );
}

/** The bones, with an R twin for each whose name ends in L. */
export function mirroredBones(bones: Record<string, Bone>): Record<string, Bone> {
  const all: Record<string, Bone> = {};
  for (const [name, bone] of Object.entries(bones)) {
    const [x, y, z] = bone.pivot;
    all[name] = bone;
    all[otherSide(name)] ??= { pivot: [-x, y, z], parent: bone.parent && otherSide(bone.parent) };
  }
  return all;
}

/** The bones, named `name0`, `name1` and so on. */
export const numberedBones = (name: string, bones: readonly Bone[]): Record<string, Bone> =>
  Object.fromEntries(bones.map((bone, index) => [`${name}${index}`, bone]));

export const repeat = (count: number, make: (index: number) => Parts): Part[] =>
  parts(Array.from({ length: count }, (_, index) => make(index)));

/** Copies spread evenly round the y axis. */
export const around = (count: number, make: (index: number) => Parts): Part[] =>
  repeat(count, (index) => group({ turn: [0, (360 * index) / count, 0] }, make(index)));

/**
 * Sets parts that were modelled at the origin, facing +z, on an ellipsoid's skin: eyes, spots, buttons.
 * `across` and `up` are degrees from its front.
 */
export function onBall(center: Vec3, radii: number | Vec3, [across, up]: Vec2, ...items: Parts[]): Part[] {
  const [rx, ry, rz] = toVec3(radii);
  const [x, y, z] = transformPoint(placementOf({ turn: [-up, across, 0] }), [0, 0, 1]);
  const degrees = (rise: number, run: number): number => Math.atan2(rise, run) / RADIANS_PER_DEGREE;
  return group(
    {
      at: [center[0] + x * rx, center[1] + y * ry, center[2] + z * rz],
      turn: [-degrees(y / ry, Math.hypot(x / rx, z / rz)), degrees(x / rx, z / rz), 0],
    },
    items,
  );
}

/** Rounds an outline's corners by cutting them `passes` times. */
export function smoothed(outline: readonly Vec2[], passes = 2): readonly Vec2[] {
  if (passes === 0) return outline;
  const cut = outline.flatMap(([x, y], index) => {
    const [nextX, nextY] = outline[(index + 1) % outline.length]!;
    return [0.25, 0.75].map((share): Vec2 => [x + (nextX - x) * share, y + (nextY - y) * share]);
  });
  return smoothed(cut, passes - 1);
}

export const starOutline = (points: number, outer: number, inner: number): Vec2[] =>
  Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 ? inner : outer;
    return [Math.sin((index * Math.PI) / points) * radius, Math.cos((index * Math.PI) / points) * radius];
  });

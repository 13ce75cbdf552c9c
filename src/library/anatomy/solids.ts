import type { Vec3 } from '../../screenplay/screenplay.ts';
import { boundsOfParts } from '../measure.ts';
import type { Part, Shape, TubePoint, Vec2 } from '../model.ts';
import { add, cross, dot } from '../modelling/placement.ts';

type Test = (point: Vec3) => boolean;

/** Where a ray leaves a body for the last time. */
export interface Hit {
  distance: number;
  part: Part;
}

/** Casts a ray outward from within, as far as `furthest`. */
export type Probe = (from: Vec3, direction: Vec3, furthest: number) => Hit | undefined;

const STEPS = 24;
const HALVINGS = 7;
/** Keeps a rounding error in a part's bounds from cutting off its skin. */
const SLACK = 1e-6;

function isInOutline(outline: readonly Vec2[], x: number, y: number): boolean {
  let isInside = false;
  for (let at = 0; at < outline.length; at++) {
    const from = outline[at]!;
    const to = outline.at(at - 1)!;
    if (from[1] > y !== to[1] > y && x < from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1]))
      isInside = !isInside;
  }
  return isInside;
}

function isInSegment(point: Vec3, from: TubePoint, to: TubePoint): boolean {
  const start: Vec3 = [from[0], from[1], from[2]];
  const along = add([to[0], to[1], to[2]], start, -1);
  const offset = add(point, start, -1);
  const share = Math.max(0, Math.min(1, dot(offset, along) / dot(along, along)));
  return Math.hypot(...add(offset, along, -share)) < from[3] + (to[3] - from[3]) * share;
}

function testOf(shape: Shape): Test {
  switch (shape.kind) {
    case 'ball':
      return (point) => dot(point, point) < 1;
    case 'box':
      return ([x, y, z]) => {
        const { size, round, taper } = shape;
        const rise = y / size[1] + 0.5;
        const untapered = [x / (1 + (taper[0] - 1) * rise), y, z / (1 + (taper[1] - 1) * rise)];
        const beyond = untapered.map((value, axis) => Math.max(0, Math.abs(value) - size[axis]! / 2 + round));
        return Math.hypot(...beyond) <= round;
      };
    case 'lathe': {
      const section: Vec2[] = [[0, shape.profile[0]![1]], ...shape.profile, [0, shape.profile.at(-1)![1]]];
      return ([x, y, z]) => shape.arc === 360 && isInOutline(section, Math.hypot(x, z), y);
    }
    case 'tube':
      return (point) =>
        shape.points.some((to, at) => at > 0 && isInSegment(point, shape.points[at - 1]!, to));
    case 'slab':
      return ([x, y, z]) => Math.abs(z) < shape.depth / 2 && isInOutline(shape.outline, x, y);
    case 'sheet':
      return () => false;
  }
}

function containing(part: Part): Test {
  const [x, y, z, origin] = part.placement;
  const volume = dot(x, cross(y, z));
  const [toX, toY, toZ] = [cross(y, z), cross(z, x), cross(x, y)];
  const test = testOf(part.shape);
  const { min, max } = boundsOfParts([part]);
  const isBeyond = (point: Vec3, axis: 0 | 1 | 2): boolean =>
    point[axis] < min[axis] - SLACK || point[axis] > max[axis] + SLACK;
  return (point) => {
    // Most points are nowhere near most parts.
    if (isBeyond(point, 0) || isBeyond(point, 1) || isBeyond(point, 2)) return false;
    const offset = add(point, origin, -1);
    return test([dot(toX, offset) / volume, dot(toY, offset) / volume, dot(toZ, offset) / volume]);
  };
}

/** Finds the skin of a body whatever shapes it is made of, so that nothing laid on it floats or sinks. */
export function probeOf(parts: readonly Part[]): Probe {
  const tests = parts.map(containing);
  const partAt = (point: Vec3): Part | undefined => parts[tests.findIndex((test) => test(point))];
  return (from, direction, furthest) => {
    let step = furthest / STEPS;
    let distance = furthest;
    let part: Part | undefined;
    while (distance > 0 && !(part = partAt(add(from, direction, distance)))) distance -= step;
    if (!part) return undefined;
    for (let halving = 0; halving < HALVINGS && distance < furthest; halving++) {
      step /= 2;
      const further = partAt(add(from, direction, distance + step));
      if (further) [distance, part] = [distance + step, further];
    }
    return { distance, part };
  };
}

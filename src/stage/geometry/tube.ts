import { Vector3 } from 'three';
import type { TubePoint } from '../../library/model.ts';
import { clamp, TAU, times } from '../maths.ts';
import { Patch, sidesFor } from './patch.ts';

interface Knot {
  center: Vector3;
  radius: number;
}

/** A circle of vertices round a knot. Those of a round end are raised toward it, like lines of latitude. */
interface Ring {
  knot: Knot;
  along: Vector3;
  across: Vector3;
  latitude: number;
  /** The latitude of its normals. */
  lean: number;
}

/** Points along the Catmull-Rom curve through `points`, closer together where it bends. */
function knotsAlong(points: readonly TubePoint[], tolerance: number): Knot[] {
  const at = (index: number, axis: number): number => points[clamp(index, 0, points.length - 1)]![axis]!;
  const curve = (index: number, t: number, axis: number): number => {
    const a = at(index - 1, axis);
    const b = at(index, axis);
    const c = at(index + 1, axis);
    const d = at(index + 2, axis);
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  };
  const knot = (index: number, t: number): Knot => ({
    center: new Vector3(curve(index, t, 0), curve(index, t, 1), curve(index, t, 2)),
    radius: Math.max(0, curve(index, t, 3)),
  });
  const spans = times(points.length - 1, (index) => {
    const [start, middle, end] = [knot(index, 0), knot(index, 0.5), knot(index, 1)];
    const sag = middle.center.distanceTo(start.center.lerp(end.center, 0.5));
    const swell = Math.abs(middle.radius - (start.radius + end.radius) / 2);
    const steps = points.length === 2 ? 1 : clamp(Math.ceil(Math.sqrt((sag + swell) / tolerance)), 1, 8);
    return times(steps, (step) => knot(index, step / steps));
  });
  return [...spans.flat(), knot(points.length - 1, 0)];
}

function ringsOf(knots: Knot[], tolerance: number): Ring[] {
  // Carried from ring to ring, so that the tube never twists. It starts askew to every axis.
  const carried = new Vector3(0.93, 0.11, 0.35);
  return knots.flatMap((knot, index) => {
    const before = knots[index - 1] ?? knot;
    const after = knots[index + 1] ?? knot;
    const along = after.center.clone().sub(before.center);
    const narrowing = Math.atan2(before.radius - after.radius, along.length());
    if (along.normalize().lengthSq() === 0) along.set(0, 1, 0);
    const across = carried.addScaledVector(along, -carried.dot(along)).normalize().clone();
    const ring = (latitude: number, lean = latitude): Ring => ({ knot, along, across, latitude, lean });
    const capSteps = Math.round(sidesFor(knot.radius, tolerance) / 4);
    const cap = (end: number): Ring[] =>
      times(capSteps, (step) => ring((end * (step + 1) * TAU) / (4 * capSteps)));
    return [
      ...(index === 0 ? cap(-1).reverse() : []),
      ring(0, narrowing),
      ...(index === knots.length - 1 ? cap(1) : []),
    ];
  });
}

export function tubePatch(points: readonly TubePoint[], tolerance: number): Patch {
  const knots = knotsAlong(points, tolerance);
  const widest = Math.max(...knots.map(({ radius }) => radius));
  // Three sides are kept for a tube so thin that it is only a line.
  const sides = Math.max(sidesFor(widest, tolerance), widest > tolerance ? 4 : 3);
  const rings = ringsOf(knots, tolerance);
  const patch = new Patch();
  return patch.grid(rings.length, sides, true, (row, side) => {
    const {
      knot: { center, radius },
      along,
      across,
      latitude,
      lean,
    } = rings[row]!;
    const cos = Math.cos((TAU * side) / sides);
    const sin = Math.sin((TAU * side) / sides);
    const x = across.x * cos + (along.y * across.z - along.z * across.y) * sin;
    const y = across.y * cos + (along.z * across.x - along.x * across.z) * sin;
    const z = across.z * cos + (along.x * across.y - along.y * across.x) * sin;
    const out = Math.cos(latitude) * radius;
    const ahead = Math.sin(latitude) * radius;
    const outward = Math.cos(lean);
    const forward = Math.sin(lean);
    patch.put(
      center.x + x * out + along.x * ahead,
      center.y + y * out + along.y * ahead,
      center.z + z * out + along.z * ahead,
      x * outward + along.x * forward,
      y * outward + along.y * forward,
      z * outward + along.z * forward,
    );
  });
}

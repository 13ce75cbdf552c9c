import { Vector3 } from 'three';
import type { TubePoint } from '../../library/model.ts';
import { clamp, TAU, times } from '../maths.ts';
import { sidesFor, stitch, vertex, type Patch, type Vertex } from './patch.ts';

interface Knot {
  center: Vector3;
  radius: number;
}

/** Points along the Catmull-Rom curve through `points`, closer together where it bends. */
function knotsAlong(points: readonly TubePoint[], tolerance: number): Knot[] {
  const at = (index: number): TubePoint => points[clamp(index, 0, points.length - 1)]!;
  const knot = (index: number, t: number): Knot => {
    const [x, y, z, radius] = times(4, (axis) => {
      const [a, b, c, d] = times(4, (step) => at(index + step - 1)[axis]!) as [
        number,
        number,
        number,
        number,
      ];
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    });
    return { center: new Vector3(x, y, z), radius: Math.max(0, radius!) };
  };
  const spans = times(points.length - 1, (index) => {
    const [start, middle, end] = [knot(index, 0), knot(index, 0.5), knot(index, 1)];
    const sag = middle.center.distanceTo(start.center.lerp(end.center, 0.5));
    const swell = Math.abs(middle.radius - (start.radius + end.radius) / 2);
    const steps = points.length === 2 ? 1 : clamp(Math.ceil(Math.sqrt((sag + swell) / tolerance)), 1, 8);
    return times(steps, (step) => knot(index, step / steps));
  });
  return [...spans.flat(), knot(points.length - 1, 0)];
}

export function tubePatch(points: readonly TubePoint[], tolerance: number): Patch {
  const knots = knotsAlong(points, tolerance);
  const sides = sidesFor(Math.max(...knots.map(({ radius }) => radius)), tolerance);
  // Carried from ring to ring, so that the tube never twists. It starts askew to every axis.
  const across = new Vector3(0.93, 0.11, 0.35);
  const rows = knots.flatMap(({ center, radius }, index) => {
    const before = knots[index - 1] ?? knots[index]!;
    const after = knots[index + 1] ?? knots[index]!;
    const along = after.center.clone().sub(before.center);
    const narrowing = Math.atan2(before.radius - after.radius, along.length());
    if (along.normalize().lengthSq() === 0) along.set(0, 1, 0);
    across.addScaledVector(along, -across.dot(along)).normalize();
    const up = along.clone().cross(across);
    const ring = (latitude: number, lean = latitude): Vertex[] =>
      times(sides, (side) => {
        const angle = (TAU * side) / sides;
        const out = across.clone().multiplyScalar(Math.cos(angle)).addScaledVector(up, Math.sin(angle));
        const toward = (tilt: number): Vector3 =>
          out.clone().multiplyScalar(Math.cos(tilt)).addScaledVector(along, Math.sin(tilt));
        return vertex(toward(latitude).multiplyScalar(radius).add(center), toward(lean));
      });
    const capSteps = Math.round(sidesFor(radius, tolerance) / 4);
    const cap = (end: number): Vertex[][] =>
      times(capSteps, (step) => ring((end * (step + 1) * TAU) / (4 * capSteps)));
    return [
      ...(index === 0 ? cap(-1).reverse() : []),
      ring(0, narrowing),
      ...(index === knots.length - 1 ? cap(1) : []),
    ];
  });
  return stitch(rows, true);
}

import { Vector2 } from 'three';
import { clamp } from '../maths.ts';

/** Bends sharper than about 50 degrees stay sharp. */
const CREASE_COSINE = 0.64;

export interface EdgePoint {
  point: Vector2;
  normal: Vector2;
}

/** Douglas and Peucker's simplification: leaves out points that bend a line by less than `tolerance`. */
export function simplified(edge: EdgePoint[], tolerance: number): EdgePoint[] {
  if (edge.length < 3) return edge;
  const [first, last] = [edge[0]!, edge.at(-1)!];
  const chord = last.point.clone().sub(first.point);
  const strays = edge.map(({ point }) => {
    const offset = point.clone().sub(first.point);
    return offset.addScaledVector(chord, -clamp(offset.dot(chord) / (chord.lengthSq() || 1))).length();
  });
  const furthest = strays.indexOf(Math.max(...strays));
  if (strays[furthest]! <= tolerance) return [first, last];
  // The two sides of a crease share a point, and each keeps its own normal.
  const isCrease = edge[furthest + 1]!.point === edge[furthest]!.point;
  const before = simplified(edge.slice(0, furthest + 1), tolerance);
  return [
    ...before,
    ...simplified(edge.slice(furthest + Number(isCrease)), tolerance).slice(Number(!isCrease)),
  ];
}

/** Each point with the normal on its right-hand side; a crease gives two, one for each edge. */
export function withNormals(points: Vector2[], closed: boolean): EdgePoint[] {
  const normalOf = (from?: Vector2, to?: Vector2): Vector2 | undefined =>
    from && to && new Vector2(to.y - from.y, from.x - to.x).normalize();
  return points.flatMap((point, index) => {
    const before = normalOf(points[index - 1] ?? (closed ? points.at(-1) : undefined), point);
    const after = normalOf(point, points[index + 1] ?? (closed ? points[0] : undefined));
    const isSmooth = before && after && before.dot(after) > CREASE_COSINE;
    const normals = isSmooth ? [before.add(after).normalize()] : [before, after];
    return normals.flatMap((normal) => (normal ? [{ point, normal }] : []));
  });
}

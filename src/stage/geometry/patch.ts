import { Vector2, Vector3 } from 'three';
import { clamp } from '../maths.ts';

export interface Vertex {
  position: Vector3;
  normal: Vector3;
}

/** A piece of surface. Its triangles may wind either way, or be empty: baking sorts that out. */
export interface Patch {
  vertices: Vertex[];
  triangles: number[];
}

export const vertex = (position: Vector3, normal: Vector3): Vertex => ({ position, normal });

/** Stitches rows of equal length. With `closed`, each row's end is joined to its start. */
export function stitch(rows: Vertex[][], closed: boolean): Patch {
  const width = rows[0]!.length;
  const triangles: number[] = [];
  for (let start = 0; start < (rows.length - 1) * width; start += width) {
    for (let column = 0; column < (closed ? width : width - 1); column++) {
      const here = start + column;
      const next = start + ((column + 1) % width);
      triangles.push(here, next, next + width, here, next + width, here + width);
    }
  }
  return { vertices: rows.flat(), triangles };
}

export function join(patches: Patch[]): Patch {
  const whole: Patch = { vertices: [], triangles: [] };
  for (const { vertices, triangles } of patches) {
    for (const index of triangles) whole.triangles.push(index + whole.vertices.length);
    for (const corner of vertices) whole.vertices.push(corner);
  }
  return whole;
}

/** The fewest sides with which a polygon strays no more than `tolerance` from a circle. */
export const sidesFor = (radius: number, tolerance: number): number =>
  clamp(Math.ceil(Math.PI * Math.sqrt(radius / (2 * tolerance))), 4, 64);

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

export const onUnitSphere = (longitude: number, latitude: number): Vector3 =>
  new Vector3().setFromSphericalCoords(1, Math.PI / 2 - latitude, longitude);

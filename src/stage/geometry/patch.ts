import { Vector3, type Box3, type Matrix3, type Matrix4 } from 'three';
import { clamp } from '../maths.ts';

/** A position, then a normal. */
const moved = new Float64Array(6);
const point = new Vector3();

/**
 * A piece of surface. Its triangles may wind either way, or be empty: baking sorts that out. It is flat lists and
 * plain arithmetic, because a page builds its first meshes before the engine has optimised anything.
 */
export class Patch {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  readonly triangles: number[] = [];

  get vertexCount(): number {
    return this.positions.length / 3;
  }

  /** Adds a vertex: its position, then its normal. */
  put(x: number, y: number, z: number, towardX: number, towardY: number, towardZ: number): void {
    this.positions.push(x, y, z);
    this.normals.push(towardX, towardY, towardZ);
  }

  /** Stitches rows of vertices, each of which `place` must `put`. With `closed`, a row's end joins its start. */
  grid(rows: number, columns: number, closed: boolean, place: (row: number, column: number) => void): this {
    const first = this.vertexCount;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        place(row, column);
        if (row === rows - 1 || (column === columns - 1 && !closed)) continue;
        const here = first + row * columns + column;
        const next = first + row * columns + ((column + 1) % columns);
        this.triangles.push(here, next, next + columns, here, next + columns, here + columns);
      }
    }
    return this;
  }

  /** Moves the patch by an affine transform, and fits `box` round where it comes to lie. */
  transform({ elements: m }: Matrix4, { elements: n }: Matrix3, { min, max }: Box3): void {
    const { positions, normals } = this;
    for (let at = 0; at < positions.length; at += 3) {
      for (let axis = 0; axis < 3; axis++) {
        moved[axis] =
          m[axis]! * positions[at]! +
          m[axis + 4]! * positions[at + 1]! +
          m[axis + 8]! * positions[at + 2]! +
          m[axis + 12]!;
        moved[axis + 3] =
          n[axis]! * normals[at]! + n[axis + 3]! * normals[at + 1]! + n[axis + 6]! * normals[at + 2]!;
      }
      const length = Math.sqrt(moved[3]! ** 2 + moved[4]! ** 2 + moved[5]! ** 2) || 1;
      for (let axis = 0; axis < 3; axis++) {
        positions[at + axis] = moved[axis]!;
        normals[at + axis] = moved[axis + 3]! / length;
      }
      min.min(point.fromArray(moved));
      max.max(point);
    }
  }
}

/** The fewest sides with which a polygon strays no more than `tolerance` from a circle. */
export const sidesFor = (radius: number, tolerance: number): number =>
  clamp(Math.ceil(Math.PI * Math.sqrt(radius / (2 * tolerance))), 3, 64);

export const onUnitSphere = (longitude: number, latitude: number): Vector3 =>
  new Vector3().setFromSphericalCoords(1, Math.PI / 2 - latitude, longitude);

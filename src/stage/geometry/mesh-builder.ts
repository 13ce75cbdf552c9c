import type { Vector3 } from 'three';
import { Geometry } from '../gpu/geometry.ts';
import { REST_SLOT } from '../rig/pose-table.ts';
import type { Patch } from './patch.ts';

/** How a vertex is shaded. */
export interface Look {
  color: Vector3;
  opacity: number;
  bone: number;
  glow: number;
  gloss: number;
  /** Its brightness as a share of a tint's; 0 keeps it out of the tint. */
  coat: number;
}

/** The look of the vertex at a point. It may be the same object each time. */
export type Painter = (x: number, y: number, z: number) => Look;

export const lookOf = (
  color: Vector3,
  { opacity = 1, bone = 0, glow = 0, gloss = 0 }: Partial<Look> = {},
): Look => ({
  color,
  opacity,
  bone,
  glow,
  gloss,
  coat: 0,
});

/** Twice a triangle's area, below which its corners differ only by rounding, as where they meet at a pole. */
const NO_AREA = 1e-11;

/** Gathers patches into the vertex layout that the surface shader reads. */
export class MeshBuilder {
  readonly positions: number[] = [];
  readonly indices: number[] = [];
  private readonly normals: number[] = [];
  private readonly colors: number[] = [];
  private readonly surfaces: number[] = [];

  get vertexCount(): number {
    return this.positions.length / 3;
  }

  /** Drops empty triangles, and winds the rest to face the way their normals do. */
  add({ positions, normals, triangles }: Patch, paint: Painter, faceted = false): void {
    const first = this.vertexCount;
    for (let at = 0; at < positions.length && !faceted; at += 3)
      this.push(positions, at, normals[at]!, normals[at + 1]!, normals[at + 2]!, paint);
    for (let at = 0; at < triangles.length; at += 3) {
      const a = triangles[at]! * 3;
      const b = triangles[at + 1]! * 3;
      const c = triangles[at + 2]! * 3;
      const x = across(positions, a, b, c, 1, 2);
      const y = across(positions, a, b, c, 2, 0);
      const z = across(positions, a, b, c, 0, 1);
      const area = Math.sqrt(x * x + y * y + z * z);
      if (area < NO_AREA) continue;
      const facing =
        x * sum(normals, a, b, c) +
        y * sum(normals, a + 1, b + 1, c + 1) +
        z * sum(normals, a + 2, b + 2, c + 2);
      const scale = (facing < 0 ? -1 : 1) / area;
      for (let corner = 0; corner < 3; corner++) {
        const index = triangles[at + (facing < 0 ? 2 - corner : corner)]!;
        this.indices.push(faceted ? this.vertexCount : first + index);
        if (faceted) this.push(positions, index * 3, x * scale, y * scale, z * scale, paint);
      }
    }
  }

  /** Four numbers of `tints` and two of `actors` for each copy: see shaders/solid.glsl. By default, one at rest. */
  toGeometry(tints = [0, 0, 0, 0], actors = [REST_SLOT, 0]): Geometry {
    return new Geometry(this.indices, this.positions, actors.length / 2)
      .with('normal', this.normals, 3)
      .with('paint', this.colors, 4)
      .with('surface', this.surfaces, 4)
      .with('tint', tints, 4, true)
      .with('actor', actors, 2, true);
  }

  private push(from: number[], at: number, x: number, y: number, z: number, paint: Painter): void {
    const { color, opacity, bone, glow, gloss, coat } = paint(from[at]!, from[at + 1]!, from[at + 2]!);
    this.positions.push(from[at]!, from[at + 1]!, from[at + 2]!);
    this.normals.push(x, y, z);
    this.colors.push(color.x, color.y, color.z, opacity);
    this.surfaces.push(bone, glow, gloss, coat);
  }
}

const sum = (values: number[], a: number, b: number, c: number): number =>
  values[a]! + values[b]! + values[c]!;

/** One part of the cross product of a triangle's sides: the one at right angles to axes `u` and `v`. */
const across = (points: number[], a: number, b: number, c: number, u: number, v: number): number =>
  (points[b + u]! - points[a + u]!) * (points[c + v]! - points[a + v]!) -
  (points[b + v]! - points[a + v]!) * (points[c + u]! - points[a + u]!);

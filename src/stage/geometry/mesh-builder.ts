import { BufferAttribute, Triangle, Vector3, type BufferGeometry } from 'three';
import type { Patch, Vertex } from './patch.ts';

/** How a vertex is shaded. */
export interface Look {
  color: Vector3;
  opacity?: number;
  bone?: number;
  glow?: number;
  gloss?: number;
  /** Its brightness as a share of a tint's; 0 keeps it out of the tint. */
  coat?: number;
}

const faceNormal = new Vector3();
const cornerNormals = new Vector3();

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
  add({ vertices, triangles }: Patch, lookAt: (position: Vector3) => Look, faceted = false): void {
    const first = this.vertexCount;
    if (!faceted) for (const { position, normal } of vertices) this.push(position, normal, lookAt(position));
    for (let at = 0; at < triangles.length; at += 3) {
      const corners = [triangles[at]!, triangles[at + 1]!, triangles[at + 2]!];
      const [a, b, c] = corners.map((index) => vertices[index]) as [Vertex, Vertex, Vertex];
      if (Triangle.getNormal(a.position, b.position, c.position, faceNormal).lengthSq() === 0) continue;
      if (isSliver(a.position, b.position, c.position)) continue;
      if (cornerNormals.addVectors(a.normal, b.normal).add(c.normal).dot(faceNormal) < 0) {
        corners.reverse();
        faceNormal.negate();
      }
      for (const index of corners) {
        const { position } = vertices[index]!;
        this.indices.push(faceted ? this.vertexCount : first + index);
        if (faceted) this.push(position, faceNormal, lookAt(position));
      }
    }
  }

  fill<Geometry extends BufferGeometry>(geometry: Geometry): Geometry {
    setAttributes(geometry, {
      position: [this.positions, 3],
      normal: [this.normals, 3],
      paint: [this.colors, 4],
      surface: [this.surfaces, 4],
    });
    return geometry.setIndex(this.indices);
  }

  private push(position: Vector3, normal: Vector3, look: Look): void {
    this.positions.push(position.x, position.y, position.z);
    this.normals.push(normal.x, normal.y, normal.z);
    this.colors.push(look.color.x, look.color.y, look.color.z, look.opacity ?? 1);
    this.surfaces.push(look.bone ?? 0, look.glow ?? 0, look.gloss ?? 0, look.coat ?? 0);
  }
}

/** Corners that meet at a pole differ only by rounding. */
const isSliver = (a: Vector3, b: Vector3, c: Vector3): boolean =>
  Math.min(a.distanceToSquared(b), b.distanceToSquared(c), c.distanceToSquared(a)) < 1e-14;

export function setAttributes(
  geometry: BufferGeometry,
  attributes: Record<string, [number[], size: number]>,
): void {
  for (const [name, [values, size]] of Object.entries(attributes)) {
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), size));
  }
}

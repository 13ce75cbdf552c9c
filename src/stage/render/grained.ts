import type { Grain } from '../../library/materials/shader.ts';
import type { Baked } from '../geometry/bake.ts';
import type { Geometry } from '../gpu/geometry.ts';
import { Material } from '../gpu/material.ts';

/** Tells each vertex its part's pattern. */
export function addGrain(geometry: Geometry, { mesh, pieces }: Baked, { patterns }: Grain): void {
  const values = new Float32Array(mesh.vertexCount * 3);
  for (const { part, vertices } of pieces) {
    const { pattern, size = 1, along = 1 } = part.grain ?? {};
    const grain = [patterns.indexOf(pattern!), size, along];
    for (let vertex = vertices[0]; vertex < vertices[1]; vertex++) values.set(grain, vertex * 3);
  }
  geometry.with('grain', values, 3);
}

/** A material for solids that draws patterns and wipes as well. */
export const withGrain = ({ source, options }: Material, { before, after }: Grain): Material =>
  new Material(before + source + after, options);

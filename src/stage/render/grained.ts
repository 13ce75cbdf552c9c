import { BufferAttribute, type BufferGeometry, type Material, RawShaderMaterial } from 'three';
import type { Grain } from '../../library/materials/shader.ts';
import type { Baked } from '../geometry/bake.ts';

/** Tells each vertex its part's pattern. */
export function addGrain(geometry: BufferGeometry, { mesh, pieces }: Baked, { patterns }: Grain): void {
  const values = new Float32Array(mesh.vertexCount * 3);
  for (const { part, vertices } of pieces) {
    const { pattern, size = 1, along = 1 } = part.grain ?? {};
    const grain = [patterns.indexOf(pattern!), size, along];
    for (let vertex = vertices[0]; vertex < vertices[1]; vertex++) values.set(grain, vertex * 3);
  }
  geometry.setAttribute('grain', new BufferAttribute(values, 3));
}

/** A material for solids that draws patterns and wipes as well. */
export function withGrain(plain: Material, { before, after }: Grain): Material {
  const { uniforms, vertexShader, fragmentShader, glslVersion, side, blending, blendSrc, blendDst } =
    plain as RawShaderMaterial;
  return new RawShaderMaterial({
    ...{ uniforms, glslVersion, side, blending, blendSrc, blendDst },
    vertexShader: before + vertexShader + after,
    fragmentShader: before + fragmentShader + after,
  });
}

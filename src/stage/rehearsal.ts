import { lookOf, MeshBuilder } from './geometry/mesh-builder.ts';
import { tessellate } from './geometry/shapes.ts';
import type { Gpu } from './gpu/gpu.ts';
import { linearColor } from './maths.ts';
import type { Passes } from './render/passes.ts';
import type { Uniforms } from './render/uniforms.ts';
import { PoseTable } from './rig/pose-table.ts';
import { createSkyDome, skyTexture } from './set/sky.ts';
import { quadsOf } from './set/sprite.ts';

/** What a sketch needs, and the rest of what every clip needs at the low tier. */
export type Act = 'sketch' | 'rest';

/** ANGLE puts off a bare `flush` until its render pass ends, but not one that follows a fence. */
function submit(gl: WebGL2RenderingContext): void {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  gl.deleteSync(fence);
}

/**
 * Draws a scrap with each of an act's materials. A driver builds a pipeline only for a real
 * draw, and this way it does so while the first clip is still being fetched and modelled.
 */
export function rehearse(act: Act, gpu: Gpu, { low, title }: Passes, uniforms: Uniforms): void {
  const color = linearColor('#000');
  const scrap = new MeshBuilder();
  scrap.add(tessellate({ kind: 'ball', rough: 0 }, 1), () => lookOf(color));
  const solid = scrap.toGeometry();
  const dome = createSkyDome();
  const sprites = quadsOf([{ kind: 'shadow', anchor: color, radii: [1, 1], color, slot: 0 }]);
  const poses = (uniforms.scene.poses = new PoseTable(1).texture);
  const picture = skyTexture(new Uint8ClampedArray(4), 1, 1);
  uniforms.sky.picture = uniforms.title.picture = picture;

  const acts = {
    sketch: [
      { geometry: solid, material: low.scenery! },
      { geometry: dome, material: low.sky! },
      { geometry: solid, material: low.overlay! },
    ],
    rest: [
      { geometry: sprites, material: low.sprites! },
      { geometry: dome, material: title.title! },
    ],
  };
  // Asked for together, the shaders are translated side by side.
  for (const { material } of acts[act]) material.compile(gpu.programs);
  for (const mesh of acts[act]) {
    gpu.draw([mesh]);
    submit(gpu.gl);
  }
  for (const each of [solid, dome, sprites, poses, picture]) each.dispose();
}

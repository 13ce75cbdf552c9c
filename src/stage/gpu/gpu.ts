import type { Vector3 } from 'three';
import type { Context } from './context.ts';
import type { Geometry } from './geometry.ts';
import type { Material } from './material.ts';
import { Programs } from './programs.ts';
import type { Target } from './target.ts';

export interface Mesh {
  geometry: Geometry;
  /** One that has none is not drawn. */
  material?: Material;
}

/**
 * A WebGL context, which draws meshes in the order given. The stage has its own shaders, lights and shadows, so a
 * general renderer would add nothing but bytes. Whatever is drawn with is sent on first use, and stays until disposed of.
 */
export class Gpu implements Context {
  readonly gl: WebGL2RenderingContext;
  readonly held = { geometries: 0, textures: 0, programs: 0 };
  readonly programs = new Programs(this);
  private target: Target | null = null;

  /** Throws where there is no WebGL 2. */
  constructor(private readonly canvas: OffscreenCanvas | HTMLCanvasElement) {
    const gl = (canvas as OffscreenCanvas).getContext('webgl2', { antialias: true, alpha: true });
    if (!gl) throw new Error('The browser gave no WebGL 2 context.');
    this.gl = gl;
    // Asking is what turns it on.
    gl.getExtension('KHR_parallel_shader_compile');
    gl.depthFunc(gl.LEQUAL);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  }

  /** Sends what is drawn next to a target, or to the canvas. */
  aimAt(target: Target | null): void {
    const { gl } = this;
    const { width, height } = target ?? this.canvas;
    this.target = target;
    if (target) target.bind(this);
    else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
  }

  clear({ x, y, z }: Vector3, alpha: number): void {
    const { gl } = this;
    // A clear obeys the masks that the last material left behind.
    gl.colorMask(true, true, true, true);
    gl.depthMask(true);
    gl.clearColor(x * alpha, y * alpha, z * alpha, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  /** Returns the number of draw calls. */
  draw(meshes: readonly Mesh[]): number {
    let current: Material | undefined;
    let calls = 0;
    for (let index = 0; index < meshes.length; index++) {
      const { geometry, material } = meshes[index]!;
      if (!material) continue;
      if (material !== current) (current = material).use(this.gl, this.programs);
      geometry.draw(this);
      calls++;
    }
    this.target?.resolve(this);
    return calls;
  }
}

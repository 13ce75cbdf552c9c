import type { Matrix4, Vector3, Vector4 } from 'three';
import type { Context } from './context.ts';
import { ATTRIBUTES } from './geometry.ts';
import type { Texture } from './texture.ts';

/** A shader's inputs, by their names in it. */
export type UniformValues = Record<string, Vector3 | Vector4 | Matrix4 | Texture | null>;

type Setter = (values: UniformValues) => void;

/** A linked pair of shaders. One source holds both, told apart by `VERTEX`. */
export class Program {
  private readonly handle: WebGLProgram;
  private readonly shaders: WebGLShader[];
  private setters?: Setter[];

  /** It asks nothing of the driver, so that several can be compiled side by side. */
  constructor(
    private readonly context: Context,
    source: string,
    private readonly blank: Texture,
  ) {
    const { gl } = context;
    this.handle = gl.createProgram();
    this.shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((stage) => {
      const shader = gl.createShader(stage)!;
      gl.shaderSource(
        shader,
        `#version 300 es\n${stage === gl.VERTEX_SHADER ? '#define VERTEX\n' : ''}${source}`,
      );
      gl.compileShader(shader);
      gl.attachShader(this.handle, shader);
      return shader;
    });
    ATTRIBUTES.forEach((name, location) => gl.bindAttribLocation(this.handle, location, name));
    gl.linkProgram(this.handle);
    context.held.programs++;
  }

  use(values: UniformValues): void {
    this.context.gl.useProgram(this.handle);
    const setters = (this.setters ??= this.findUniforms());
    for (let index = 0; index < setters.length; index++) setters[index]!(values);
  }

  dispose(): void {
    const { gl, held } = this.context;
    held.programs--;
    gl.deleteProgram(this.handle);
    for (const shader of this.shaders) gl.deleteShader(shader);
  }

  private findUniforms(): Setter[] {
    const { context, handle } = this;
    const { gl } = context;
    // A lost context answers `null`, and is no fault of the shaders.
    if (gl.getProgramParameter(handle, gl.LINK_STATUS) === false) {
      const logs = [
        gl.getProgramInfoLog(handle),
        ...this.shaders.map((shader) => gl.getShaderInfoLog(shader)),
      ];
      console.error(`A shader did not compile.\n${logs.join('\n')}`);
    }
    let units = 0;
    const length = gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) as number;
    return Array.from({ length }, (_, index): Setter => {
      const { name, type } = gl.getActiveUniform(handle, index)!;
      const location = gl.getUniformLocation(handle, name);
      if (type === gl.SAMPLER_2D || type === gl.SAMPLER_2D_SHADOW) {
        const unit = units++;
        gl.uniform1i(location, unit);
        return (values) => {
          gl.activeTexture(gl.TEXTURE0 + unit);
          ((values[name] as Texture | null) ?? this.blank).bind(context);
        };
      }
      if (type === gl.FLOAT_MAT4)
        return (values) => gl.uniformMatrix4fv(location, false, (values[name] as Matrix4).elements);
      return (values) => {
        const { x, y, z, w } = values[name] as Vector4;
        if (type === gl.FLOAT_VEC3) gl.uniform3f(location, x, y, z);
        else gl.uniform4f(location, x, y, z, w);
      };
    });
  }
}

import type { Program, UniformValues } from './program.ts';
import type { Programs } from './programs.ts';

export interface MaterialOptions {
  uniforms: UniformValues;
  /** `over` takes premultiplied alpha, with which one draw call can both cover and add light. */
  blend?: 'over' | 'add';
  /** The front, unless it says otherwise. */
  side?: 'back' | 'both';
  /** Unless it says otherwise, it is hidden by what is nearer, and hides what is farther. */
  depth?: 'tested' | 'ignored' | 'only';
}

function turn(gl: WebGL2RenderingContext, feature: GLenum, isOn: unknown): void {
  if (isOn) gl.enable(feature);
  else gl.disable(feature);
}

/** A shader, its inputs, and how what it draws meets what is there. It costs nothing until it is used. */
export class Material {
  private sent?: { programs: Programs; program: Program };

  constructor(
    readonly source: string,
    readonly options: MaterialOptions,
  ) {}

  compile(programs: Programs): Program {
    return (this.sent ??= { programs, program: programs.take(this.source) }).program;
  }

  use(gl: WebGL2RenderingContext, programs: Programs): void {
    const { uniforms, blend, side, depth } = this.options;
    const hasColor = depth !== 'only';
    this.compile(programs).use(uniforms);
    turn(gl, gl.BLEND, blend);
    if (blend) gl.blendFunc(gl.ONE, blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    turn(gl, gl.CULL_FACE, side !== 'both');
    gl.frontFace(side === 'back' ? gl.CW : gl.CCW);
    turn(gl, gl.DEPTH_TEST, depth !== 'ignored');
    gl.depthMask(depth !== 'tested');
    gl.colorMask(hasColor, hasColor, hasColor, hasColor);
  }

  dispose(): void {
    this.sent?.programs.giveBack(this.source);
    this.sent = undefined;
  }
}

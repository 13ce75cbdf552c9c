import type { Context } from './context.ts';
import { Texture } from './texture.ts';

/** `flat` has no depth test, `antialiased` is `solid` with several samples a pixel, and `depth` keeps no colour. */
export type TargetKind = 'flat' | 'solid' | 'antialiased' | 'depth';

/** Every WebGL 2 has at least this many. */
const SAMPLES = 4;

interface Sent {
  gl: WebGL2RenderingContext;
  /** The one that holds the texture, and the one that is drawn in. They differ only if it is antialiased. */
  kept: WebGLFramebuffer;
  drawn: WebGLFramebuffer;
  buffers: WebGLRenderbuffer[];
}

/** A texture to draw in. */
export class Target {
  readonly texture: Texture;
  private sent?: Sent;

  constructor(
    private readonly kind: TargetKind,
    readonly width: number,
    readonly height: number,
  ) {
    this.texture = new Texture({ width, height, isDepth: kind === 'depth' });
  }

  bind(context: Context): void {
    context.gl.bindFramebuffer(context.gl.FRAMEBUFFER, (this.sent ??= this.send(context)).drawn);
  }

  /** Averages what has been drawn into the texture, if it is not there already. */
  resolve({ gl }: Context): void {
    const { width, height, sent } = this;
    if (!sent || sent.kept === sent.drawn) return;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, sent.kept);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, sent.drawn);
  }

  dispose(): void {
    if (!this.sent) return;
    const { gl, kept, drawn, buffers } = this.sent;
    for (const framebuffer of new Set([kept, drawn])) gl.deleteFramebuffer(framebuffer);
    for (const buffer of buffers) gl.deleteRenderbuffer(buffer);
    this.texture.dispose();
    this.sent = undefined;
  }

  private send(context: Context): Sent {
    const { gl } = context;
    const { kind, width, height } = this;
    const buffers: WebGLRenderbuffer[] = [];
    const samples = kind === 'antialiased' ? SAMPLES : 0;
    const open = (): WebGLFramebuffer => {
      const framebuffer = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      return framebuffer;
    };
    const attach = (point: GLenum, format: GLenum): void => {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer);
      buffers.push(buffer);
    };
    const kept = open();
    const point = kind === 'depth' ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0;
    gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, this.texture.bind(context), 0);
    const drawn = samples ? open() : kept;
    if (samples) attach(gl.COLOR_ATTACHMENT0, gl.RGBA8);
    if (samples || kind === 'solid') attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24);
    return { gl, kept, drawn, buffers };
  }
}

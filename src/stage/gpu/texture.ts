import type { Context } from './context.ts';

/** Four numbers for each pixel. A target's has no `data`. */
export interface Pixels {
  width: number;
  height: number;
  data?: Uint8Array | Float32Array;
  /** It holds depths, which a shadow sampler compares. */
  isDepth?: boolean;
}

type Picture = Pixels | OffscreenCanvas | HTMLCanvasElement;

/** A picture for shaders to read: smoothly, unless it is made of floats. */
export class Texture<Image extends Picture = Picture> {
  /** Set it when the image has changed. If its size has, dispose of the texture instead. */
  isStale = true;
  private sent?: { context: Context; handle: WebGLTexture };

  constructor(readonly image: Image) {}

  /** Binds it to the active unit, up to date. */
  bind(context: Context): WebGLTexture {
    const { gl } = context;
    if (this.sent) gl.bindTexture(gl.TEXTURE_2D, this.sent.handle);
    else this.sent = { context, handle: this.allocate(context) };
    if (this.isStale) this.upload(gl);
    this.isStale = false;
    return this.sent.handle;
  }

  dispose(): void {
    if (!this.sent) return;
    const { context, handle } = this.sent;
    context.gl.deleteTexture(handle);
    context.held.textures--;
    this.sent = undefined;
    this.isStale = true;
  }

  private allocate({ gl, held }: Context): WebGLTexture {
    const { width, height, data, isDepth } = this.image as Pixels;
    const isFloat = data instanceof Float32Array;
    const format = isDepth ? gl.DEPTH_COMPONENT24 : isFloat ? gl.RGBA32F : gl.RGBA8;
    const set = (name: GLenum, value: GLenum): void => gl.texParameteri(gl.TEXTURE_2D, name, value);
    const handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      set(filter, isFloat ? gl.NEAREST : gl.LINEAR);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) set(wrap, gl.CLAMP_TO_EDGE);
    // The default comparison is "nearer or equal".
    if (isDepth) set(gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    held.textures++;
    return handle;
  }

  private upload(gl: WebGL2RenderingContext): void {
    const image: Picture = this.image;
    const isCanvas = 'getContext' in image;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, isCanvas);
    if (isCanvas) return gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
    const { width, height, data } = image;
    const type = data instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
    if (data) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, type, data);
  }
}

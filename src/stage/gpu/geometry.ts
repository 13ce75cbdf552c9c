import type { Context } from './context.ts';

/** Each has the same location in every program, so that one vertex array serves all the passes. */
export const ATTRIBUTES = [
  'position',
  'normal',
  'paint',
  'surface',
  'tint',
  'actor',
  'grain',
  'uv',
  'corner',
  'manner',
  'drift',
] as const;

type AttributeName = (typeof ATTRIBUTES)[number];

export interface Attribute {
  values: Float32Array;
  size: number;
  /** It has an entry for each copy, and not for each vertex. */
  isPerCopy?: boolean;
}

/** The highest 16-bit index means "start a new strip". */
const MOST_SHORT_INDICES = 0xffff;

interface Sent {
  context: Context;
  vertexArray: WebGLVertexArrayObject;
  buffers: Map<Attribute | 'indices', WebGLBuffer>;
}

/** Triangles, of which one call draws any number of copies. */
export class Geometry {
  readonly attributes: Partial<Record<AttributeName, Attribute>> = {};
  readonly indices: Uint16Array | Uint32Array;
  private sent?: Sent;

  /** Without `copies`, it is not instanced. */
  constructor(
    indices: number[],
    positions: number[],
    private readonly copies?: number,
  ) {
    this.indices = new (positions.length / 3 > MOST_SHORT_INDICES ? Uint32Array : Uint16Array)(indices);
    this.with('position', positions, 3);
  }

  /** Adds an attribute, which must be done before the first draw. */
  with(name: AttributeName, values: ArrayLike<number>, size: number, isPerCopy = false): this {
    this.attributes[name] = { values: new Float32Array(values), size, isPerCopy };
    return this;
  }

  /** Changes one vertex's or copy's entry. */
  rewrite(name: AttributeName, index: number, entry: number[]): void {
    const attribute = this.attributes[name]!;
    attribute.values.set(entry, index * attribute.size);
    if (!this.sent) return;
    const { gl } = this.sent.context;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.sent.buffers.get(attribute)!);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, attribute.values);
  }

  draw(context: Context): void {
    const { gl } = context;
    const { indices, copies } = this;
    const type = indices instanceof Uint16Array ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    gl.bindVertexArray((this.sent ??= this.send(context)).vertexArray);
    if (copies === undefined) gl.drawElements(gl.TRIANGLES, indices.length, type, 0);
    else gl.drawElementsInstanced(gl.TRIANGLES, indices.length, type, 0, copies);
  }

  dispose(): void {
    if (!this.sent) return;
    const { context, vertexArray, buffers } = this.sent;
    context.gl.deleteVertexArray(vertexArray);
    for (const buffer of buffers.values()) context.gl.deleteBuffer(buffer);
    context.held.geometries--;
    this.sent = undefined;
  }

  private send(context: Context): Sent {
    const { gl } = context;
    const sent: Sent = { context, vertexArray: gl.createVertexArray(), buffers: new Map() };
    const fill = (key: Attribute | 'indices', kind: GLenum, data: ArrayBufferView): void => {
      sent.buffers.set(key, gl.createBuffer());
      gl.bindBuffer(kind, sent.buffers.get(key)!);
      gl.bufferData(kind, data, gl.STATIC_DRAW);
    };
    gl.bindVertexArray(sent.vertexArray);
    fill('indices', gl.ELEMENT_ARRAY_BUFFER, this.indices);
    ATTRIBUTES.forEach((name, location) => {
      const attribute = this.attributes[name];
      if (!attribute) return;
      fill(attribute, gl.ARRAY_BUFFER, attribute.values);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, attribute.size, gl.FLOAT, false, 0, 0);
      if (attribute.isPerCopy) gl.vertexAttribDivisor(location, 1);
    });
    context.held.geometries++;
    return sent;
  }
}

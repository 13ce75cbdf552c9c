import type { Matrix4 } from 'three';
import { Texture } from '../gpu/texture.ts';
import { frameMatrix } from '../maths.ts';

/** Must agree with `readPose` in shaders/common.glsl. */
const POSES_PER_ROW = 64;
const TEXELS_PER_POSE = 4;
const FLOATS_PER_POSE = TEXELS_PER_POSE * 4;

/** The pose of whatever never moves. Actors' slots come after it. */
export const REST_SLOT = 0;

/** Every bone of every actor in a shot, as the texture from which the vertex shaders place them. */
export class PoseTable {
  readonly texture: Texture;
  private readonly data: Float32Array;

  constructor(count: number) {
    const rows = Math.ceil(count / POSES_PER_ROW);
    this.data = new Float32Array(rows * POSES_PER_ROW * FLOATS_PER_POSE);
    this.texture = new Texture({ width: POSES_PER_ROW * TEXELS_PER_POSE, height: rows, data: this.data });
    this.write(REST_SLOT, frameMatrix(), 1, 1);
  }

  /** Glow and opacity ride in the matrix's bottom row, which an affine transform does not need. */
  write(slot: number, { elements }: Matrix4, glow: number, opacity: number): void {
    const at = slot * FLOATS_PER_POSE;
    for (let index = 0; index < FLOATS_PER_POSE; index++) this.data[at + index] = elements[index]!;
    this.data[at + 3] = glow;
    this.data[at + 7] = opacity;
  }

  /** So does a wipe: only a point whose height `y` in its model makes `y * slope + offset` positive is drawn. */
  wipe(from: number, to: number, slope: number, offset: number): void {
    for (let at = from * FLOATS_PER_POSE; at < to * FLOATS_PER_POSE; at += FLOATS_PER_POSE) {
      this.data[at + 11] = slope;
      this.data[at + 15] = offset;
    }
  }

  /** Shrinks whatever these slots carry to nothing. */
  clear(from: number, to: number): void {
    this.data.fill(0, from * FLOATS_PER_POSE, to * FLOATS_PER_POSE);
  }

  read(slot: number, matrix: Matrix4): Matrix4 {
    matrix.fromArray(this.data, slot * FLOATS_PER_POSE);
    matrix.elements[3] = matrix.elements[7] = matrix.elements[11] = 0;
    matrix.elements[15] = 1;
    return matrix;
  }

  opacityOf(slot: number): number {
    return this.data[slot * FLOATS_PER_POSE + 7]!;
  }
}

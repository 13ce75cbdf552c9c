import { Vector3 } from 'three';
import type { Vec2 } from '../../library/model.ts';
import { Geometry } from '../gpu/geometry.ts';

/** How shaders/sprite.glsl places a sprite. */
const KIND = { distant: 0, particle: 1, halo: 2, shadow: 3, shaft: 4, puff: 5, shape: 6, iris: 7 } as const;

export interface SpriteShape {
  corners: readonly Vec2[];
  triangles: readonly number[];
}

export interface Sprite {
  kind: keyof typeof KIND;
  anchor: Vector3;
  /** For a puff or a shape: its radius, and the share of the shot that it lives. */
  radii: readonly [number, number];
  color: Vector3;
  /** How much it hides of what is behind: 0 only adds light. */
  cover?: number;
  /** 1 is a soft glow; more sharpens its edge. For a puff or a shape: the height of its arc. */
  hardness?: number;
  /** The pose that carries it or, with none, its phase or its birth. */
  slot: number;
  /** Its travel in a shot or a life; a shaft's direction. */
  drift?: Vector3;
  shape?: SpriteShape;
}

const NO_DRIFT = new Vector3();
const QUAD: SpriteShape = {
  corners: [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ],
  triangles: [0, 1, 3, 0, 3, 2],
};

export function quadsOf(sprites: Sprite[]): Geometry {
  const position: number[] = [];
  const corner: number[] = [];
  const paint: number[] = [];
  const manner: number[] = [];
  const drifts: number[] = [];
  const indices: number[] = [];
  // V8 optimises a callback more cheaply than it does one long loop.
  sprites.forEach(
    ({ kind, anchor, radii, color, cover = 0, hardness = 1, slot, drift = NO_DRIFT, shape = QUAD }) => {
      const first = position.length / 3;
      for (const index of shape.triangles) indices.push(first + index);
      for (const [x, y] of shape.corners) {
        position.push(anchor.x, anchor.y, anchor.z);
        corner.push(x, y, radii[0], radii[1]);
        paint.push(color.x, color.y, color.z, cover);
        manner.push(KIND[kind], slot, hardness);
        drifts.push(drift.x, drift.y, drift.z);
      }
    },
  );
  return new Geometry(indices, position)
    .with('corner', corner, 4)
    .with('paint', paint, 4)
    .with('manner', manner, 3)
    .with('drift', drifts, 3);
}

import { Vector3, type Matrix4 } from 'three';
import { DEGREE, frameMatrix, mix, smoothstep } from '../maths.ts';
import { SKY_RADIUS } from './sky.ts';

/** The frame's shape, and the band of it (in shares of its height, from the top) that the subject may use. */
export interface Window {
  aspect: number;
  top: number;
  bottom: number;
}

export const NEAR = 1;
const UP = new Vector3(0, 1, 0);
const ORIGIN = new Vector3();

const point = new Vector3();
const inverse = frameMatrix();

/** The tangent of half the upright field of view. A tall frame gets a wider lens, so that the camera need not back out of the set. */
export const spreadOf = ({ aspect }: Window): number =>
  Math.tan(mix(30, 19, smoothstep(0.45, 1.4, aspect)) * DEGREE);

/** What the camera looks at, and from where. Two views can be mixed. */
export class View {
  readonly target = new Vector3();
  distance = 0;
  /** Degrees round the target, and above it. */
  orbit = 0;
  elevation = 0;
  /** Shares of half the frame by which the lens is shifted. */
  pan = 0;
  tilt = 0;
  /** Times the lens's usual power. */
  zoom = 1;

  /** Exactly, where a whole share of `mix` would leave a trace of the last frame's rounding. */
  copy(other: View): void {
    Object.assign(this, other, { target: this.target.copy(other.target) });
  }

  mix(other: View, share: number): void {
    this.target.lerp(other.target, share);
    this.distance = mix(this.distance, other.distance, share);
    this.orbit = mix(this.orbit, other.orbit, share);
    this.elevation = mix(this.elevation, other.elevation, share);
    this.pan = mix(this.pan, other.pan, share);
    this.zoom = mix(this.zoom, other.zoom, share);
    this.tilt = mix(this.tilt, other.tilt, share);
  }

  /** The camera's own axes. */
  axes(out: Matrix4): Matrix4 {
    point.setFromSphericalCoords(1, (90 - this.elevation) * DEGREE, this.orbit * DEGREE);
    return out.identity().lookAt(point, ORIGIN, UP);
  }
}

/** Decides the view at each moment of a shot. */
export interface Operator {
  viewAt(progress: number, window: Window): View;
}

export class Camera {
  readonly position = new Vector3();
  readonly viewProjection = frameMatrix();
  /** Its own axes and position. */
  readonly placement = frameMatrix();

  take(view: View, window: Window): void {
    this.position
      .setFromMatrixColumn(view.axes(this.placement), 2)
      .multiplyScalar(view.distance)
      .add(view.target);
    this.placement.setPosition(this.position);

    // Shifting the lens, not turning it, centres the subject in the window and keeps uprights upright.
    const halfHeight = (NEAR * spreadOf(window)) / view.zoom;
    const halfWidth = halfHeight * window.aspect;
    const x = view.pan * halfWidth;
    const y = (view.tilt + window.top + window.bottom - 1) * halfHeight;
    this.viewProjection
      .makePerspective(x - halfWidth, x + halfWidth, y + halfHeight, y - halfHeight, NEAR, SKY_RADIUS * 1.5)
      .multiply(inverse.copy(this.placement).invert());
  }
}

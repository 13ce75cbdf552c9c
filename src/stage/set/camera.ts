import { Vector3 } from 'three';
import { CAMERA_ANGLES, CAMERA_MOVES } from '../../library/camera-moves.ts';
import type { CameraPlan } from '../../screenplay/screenplay.ts';
import { clamp, DEGREE, frameMatrix, mix, smoothstep, TAU } from '../maths.ts';
import { SKY_RADIUS } from './sky.ts';
import type { Subject } from './subject.ts';

/** The frame's shape, and the band of it (in shares of its height, from the top) that the subject may use. */
export interface Window {
  aspect: number;
  top: number;
  bottom: number;
}

const NEAR = 1;
const UP = new Vector3(0, 1, 0);
/** The share of the window that the subject fills. */
const FILL: Record<CameraPlan['framing'], number> = { 'close-up': 0.96, normal: 0.84, wide: 0.52 };
/** Of the height that the subject leaves spare: sky is worth more than bare floor. */
const HEADROOM_SHARE = 0.4;
const FITTING_MOMENTS = 8;
/** A move takes this share of the shot; the way back takes the rest. */
const OUTWARD_SHARE = 0.72;

const target = new Vector3();
const point = new Vector3();
const view = frameMatrix();

/** Stands as near as it can while the whole subject stays in the window throughout its move. */
export class Camera {
  readonly position = new Vector3();
  readonly viewProjection = frameMatrix();
  /** Its own axes and position. */
  readonly placement = frameMatrix();
  private readonly fitted: Window = { aspect: 0, top: 0, bottom: 0 };
  private distance = 0;
  /** How far below the window's middle the subject sits, as a share of half the frame. */
  private headroom = 0;
  /** Tangents of half the field of view. */
  private spreadX = 0;
  private spreadY = 0;
  // Set by `turn`.
  private pan = 0;
  private tilt = 0;
  private dolly = 1;

  constructor(
    private readonly plan: CameraPlan,
    private readonly subject: Subject,
  ) {}

  aim(progress: number, window: Window): void {
    const { fitted } = this;
    if (window.aspect !== fitted.aspect || window.top !== fitted.top || window.bottom !== fitted.bottom)
      this.fit(window);
    this.turn(progress);
    const distance = this.distance * this.dolly;
    this.subject.travelAt(target).add(this.subject.center);
    this.position.setFromMatrixColumn(this.placement, 2).multiplyScalar(distance).add(target);
    this.placement.setPosition(this.position);

    // Shifting the lens, not turning it, centres the subject in the window and keeps uprights upright.
    const halfWidth = NEAR * this.spreadX;
    const halfHeight = NEAR * this.spreadY;
    const x = this.pan * halfWidth;
    const y = (this.tilt + this.headroom + window.top + window.bottom - 1) * halfHeight;
    this.viewProjection
      .makePerspective(x - halfWidth, x + halfWidth, y + halfHeight, y - halfHeight, NEAR, SKY_RADIUS * 1.5)
      .multiply(view.copy(this.placement).invert());
  }

  private turn(progress: number): void {
    const { move, angle } = this.plan;
    const { orbit = 0, crane = 0, pan = 0, tilt = 0, dolly = 0 } = CAMERA_MOVES[move];
    const isRound = move === 'sway' || move === 'orbit';
    const thereAndBack = smoothstep(0, OUTWARD_SHARE, progress) - smoothstep(OUTWARD_SHARE, 1, progress);
    const along = isRound ? Math.sin(progress * TAU) : 2 * thereAndBack - 1;
    const elevation = CAMERA_ANGLES[angle] + crane * (isRound ? Math.cos(progress * TAU) : along);
    point.setFromSphericalCoords(1, (90 - elevation) * DEGREE, orbit * along * DEGREE);
    this.placement.identity().lookAt(point, target.set(0, 0, 0), UP);
    this.pan = pan * along;
    this.tilt = tilt * along;
    this.dolly = 1 + dolly * along;
  }

  private fit(window: Window): void {
    Object.assign(this.fitted, window);
    // A tall frame gets a wider lens, so that the camera need not back out of the set.
    this.spreadY = Math.tan(mix(30, 19, smoothstep(0.45, 1.4, window.aspect)) * DEGREE);
    this.spreadX = this.spreadY * window.aspect;
    const fill = FILL[this.plan.framing];
    const roomX = this.spreadX * Math.min(0.97, fill * (window.aspect < 1 ? 1.1 : 1));
    const band = clamp(window.bottom - window.top, 0.25);
    // A HUD is margin enough: the more of the frame it takes, the more of the rest the subject may.
    const roomY = this.spreadY * band * Math.min(0.98, fill / Math.sqrt(band));
    let tallest = 0;
    const { points, center } = this.subject;
    this.distance = NEAR * 2;
    for (let moment = 0; moment < FITTING_MOMENTS; moment++) {
      this.turn(moment / FITTING_MOMENTS);
      view.copy(this.placement).transpose();
      for (const corner of points) {
        const { x, y, z } = point.subVectors(corner, center).applyMatrix4(view);
        const needed = Math.max(
          Math.abs(x) / (roomX - Math.abs(this.pan) * this.spreadX * fill),
          Math.abs(y) / (roomY * (1 - Math.abs(this.tilt))),
        );
        this.distance = Math.max(this.distance, (z + needed) / this.dolly);
        tallest = Math.max(tallest, Math.abs(y));
      }
    }
    this.headroom = (Math.max(0, roomY - tallest / this.distance) / this.spreadY) * HEADROOM_SHARE;
  }
}

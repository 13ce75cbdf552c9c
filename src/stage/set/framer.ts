import { Vector3 } from 'three';
import { CAMERA_ANGLES, CAMERA_MOVES, ONE_WAY_MOVES } from '../../library/camera-moves.ts';
import type { CameraPlan } from '../../screenplay/screenplay.ts';
import { clamp, frameMatrix, mix, smoothstep, TAU } from '../maths.ts';
import { NEAR, spreadOf, View, type Operator, type Window } from './camera.ts';

/** What must stay in frame. */
export interface Framed {
  points: readonly Vector3[];
  center: Vector3;
  /** How far the camera has gone with it, as it was last posed. */
  travelAt?(out: Vector3): Vector3;
}

interface Plan extends Pick<CameraPlan, 'move' | 'framing' | 'snug'> {
  /** Degrees above the subject. */
  elevation: number;
  /** The move is made once, and need not come back for a loop. */
  oneWay?: boolean;
}

/** The share of the window that the subject fills. */
const FILL: Record<CameraPlan['framing'], number> = { 'close-up': 0.96, normal: 0.84, wide: 0.52 };
/** Of the height that the subject leaves spare: sky is worth more than bare floor. */
const HEADROOM_SHARE = 0.4;
const FITTING_MOMENTS = 8;
/** A move takes this share of the shot; the way back takes the rest. */
const OUTWARD_SHARE = 0.72;

const point = new Vector3();
const axes = frameMatrix();

export const planOf = (plan: CameraPlan): Plan => ({ ...plan, elevation: CAMERA_ANGLES[plan.angle] });

/** Stands as near as it can while the whole subject stays in the window throughout its move. */
export class Framer implements Operator {
  private readonly view = new View();
  private readonly fitted: Window = { aspect: 0, top: 0, bottom: 0 };
  private distance = 0;
  /** How far below the window's middle the subject sits, as a share of half the frame. */
  private headroom = 0;
  /** Set by `turn`. */
  private dolly = 1;

  constructor(
    private readonly plan: Plan,
    private readonly subject: Framed,
  ) {}

  viewAt(progress: number, window: Window): View {
    const { fitted, view, subject } = this;
    if (window.aspect !== fitted.aspect || window.top !== fitted.top || window.bottom !== fitted.bottom)
      this.fit(window);
    this.turn(progress);
    view.distance = this.distance * this.dolly;
    view.tilt += this.headroom;
    view.target.copy(subject.center);
    if (subject.travelAt) view.target.add(subject.travelAt(point));
    return view;
  }

  private turn(progress: number): void {
    const { move, elevation, oneWay } = this.plan;
    const {
      orbit = 0,
      crane = 0,
      pan = 0,
      tilt = 0,
      dolly = 0,
      zoom = 0,
    } = (oneWay ? ONE_WAY_MOVES : CAMERA_MOVES)[move];
    const isRound = !oneWay && (move === 'sway' || move === 'orbit');
    const outward = oneWay
      ? mix(clamp(progress), smoothstep(0, 1, progress), 0.4)
      : smoothstep(0, OUTWARD_SHARE, progress) - smoothstep(OUTWARD_SHARE, 1, progress);
    const along = isRound ? Math.sin(progress * TAU) : 2 * outward - 1;
    this.view.elevation = elevation + crane * (isRound ? Math.cos(progress * TAU) : along);
    this.view.orbit = orbit * along;
    this.view.pan = pan * along;
    this.view.tilt = tilt * along;
    // It never goes wider than the set was built for.
    this.view.zoom = 2 ** (zoom * along + Math.abs(zoom) * 0.7);
    this.dolly = 1 + dolly * along;
  }

  private fit(window: Window): void {
    Object.assign(this.fitted, window);
    const spreadY = spreadOf(window);
    const spreadX = spreadY * window.aspect;
    const fill = FILL[this.plan.snug ? 'close-up' : this.plan.framing];
    const roomX = spreadX * Math.min(0.97, fill * (window.aspect < 1 ? 1.1 : 1));
    const band = clamp(window.bottom - window.top, 0.25);
    // A HUD is margin enough: the more of the frame it takes, the more of the rest the subject may.
    const roomY = spreadY * band * Math.min(0.98, fill / Math.sqrt(band));
    // A move that is made once may carry the subject part of the way out of frame.
    const kept = this.plan.oneWay ? 0.5 : 1;
    let tallest = 0;
    const { points, center } = this.subject;
    this.distance = NEAR * 2;
    for (let moment = 0; moment < FITTING_MOMENTS; moment++) {
      this.turn(moment / (FITTING_MOMENTS - Number(this.plan.oneWay ?? false)));
      this.view.axes(axes).transpose();
      for (const corner of points) {
        const { x, y, z } = point.subVectors(corner, center).applyMatrix4(axes);
        const needed = Math.max(
          Math.abs(x) / (roomX - Math.abs(this.view.pan) * kept * spreadX * fill),
          Math.abs(y) / (roomY * (1 - Math.abs(this.view.tilt) * kept)),
        );
        this.distance = Math.max(this.distance, (z + needed * this.view.zoom ** kept) / this.dolly);
        tallest = Math.max(tallest, Math.abs(y));
      }
    }
    this.headroom = (Math.max(0, roomY - tallest / this.distance) / spreadY) * HEADROOM_SHARE;
  }
}

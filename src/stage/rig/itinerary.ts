import { Euler, Quaternion, Vector3, type Matrix4 } from 'three';
import type { Move, Place } from '../../screenplay/cues.ts';
import { clamp, DEGREE, frameMatrix, mix, smoothstep, TAU } from '../maths.ts';
import { Trail } from './trail.ts';

/** What an itinerary asks of the figure that follows it. */
export interface Traveller {
  /** The point of its model that it turns about. */
  readonly pivot: Vector3;
  /** The share of a sideways heading that it gives up, to keep its face toward the viewer. */
  readonly openness: number;
  /** Reads the pose of the bone that a place is mounted on. */
  carrierOf(place: Place, out: Matrix4): Matrix4;
  /** How far its pivot is above the mark, when it is turned and scaled so. */
  clearance(turned: Matrix4, aloft: boolean): number;
}

/** A move, with where it starts from. */
export interface Leg {
  move: Move;
  start: Place;
  /** Only between two places on stage. */
  trail?: Trail;
}

const TURN_SECONDS = 0.3;
/** How far along the trail, each way, a figure looks to find its heading. */
const LOOK_AHEAD = 0.35;
const SMALLEST_SCALE = 1e-4;

const EASES: Record<NonNullable<Move['ease']> | 'gentle' | 'gait', (share: number) => number> = {
  steady: (share) => share,
  in: (share) => share * share,
  out: (share) => share * (2 - share),
  spring: (share) => 1 + (share - 1) ** 2 * (3.2 * share - 1),
  gentle: (share) => smoothstep(0, 1, share),
  gait: (share) => mix(share, smoothstep(0, 1, share), 0.45),
};

/** How much of a move is done at a time. */
export const shareAt = ({ from, to, ease, gait }: Move, time: number): number =>
  time >= to ? 1 : EASES[ease ?? (gait ? 'gait' : 'gentle')](clamp((time - from) / (to - from)));

const floorOf = ({ position, aloft, mount }: Place): number => (aloft || mount ? 0 : position[1]);

/** One end of a move, on stage. */
class End {
  readonly center = new Vector3();
  readonly rotation = new Quaternion();
  readonly scale = new Vector3();

  read(place: Place, traveller: Traveller): this {
    const { position, yaw, tilt, squash, mount } = place;
    this.rotation.setFromEuler(euler.set((tilt?.[0] ?? 0) * DEGREE, yaw * DEGREE, (tilt?.[1] ?? 0) * DEGREE));
    this.scale
      .set(squash?.[0] ?? 1, squash?.[1] ?? 1, squash?.[2] ?? 1)
      .multiplyScalar(Math.max(place.scale, SMALLEST_SCALE));
    this.center.fromArray(position);
    if (!mount) return this;
    matrix.compose(this.center, this.rotation, this.scale).premultiply(traveller.carrierOf(place, carrier));
    matrix.decompose(this.center, this.rotation, this.scale);
    // A carrier that is being squashed shears what it holds.
    this.rotation.normalize();
    this.center.copy(traveller.pivot).applyMatrix4(matrix);
    return this;
  }
}

const euler = new Euler(0, 0, 0, 'YXZ');
const [matrix, carrier] = [frameMatrix(), frameMatrix()];
const [start, end] = [new End(), new End()];
const [ahead, behind, origin] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();

/** Follows a figure's moves. After `seek`, its fields say where the figure is. */
export class Itinerary {
  readonly legs: Leg[];
  /** Where its pivot is. */
  readonly center = new Vector3();
  readonly placement = frameMatrix();
  /** From 0 to 1: how far it stands by itself, and is not carried. */
  freedom = 1;
  /** The height of what is under it. */
  floor = 0;
  /** Whether it has shrunk to nothing. */
  isGone = false;

  constructor(
    private readonly opening: Place,
    moves: readonly Move[],
    private readonly traveller: Traveller,
  ) {
    this.legs = moves.map((move, index) => {
      const start = moves[index - 1]?.place ?? opening;
      const isOnStage = !start.mount && !move.place.mount;
      return {
        move,
        start,
        trail: isOnStage ? new Trail([start.position, ...(move.via ?? []), move.place.position]) : undefined,
      };
    });
  }

  /** The move that is under way at a time, or that ended last. */
  legAt(time: number): Leg | undefined {
    let index = this.legs.length - 1;
    while (index >= 0 && this.legs[index]!.move.from > time) index--;
    return this.legs[index];
  }

  seek(time: number): void {
    const { traveller, center, placement } = this;
    const leg = this.legAt(time);
    const isMoving = leg !== undefined && time < leg.move.to;
    const to = leg?.move.place ?? this.opening;
    const from = isMoving ? leg.start : to;
    const share = isMoving ? shareAt(leg.move, time) : 1;
    start.read(from, traveller);
    end.read(to, traveller);

    const { rotation, scale } = start;
    scale.lerp(end.scale, share);
    if (isMoving) this.orient(leg, time, share);
    placement.compose(origin.set(0, 0, 0), rotation, scale);
    const fromLift = from.mount ? 0 : traveller.clearance(placement, from.aloft ?? false);
    const toLift = from === to ? fromLift : to.mount ? 0 : traveller.clearance(placement, to.aloft ?? false);
    if (isMoving && leg.trail) leg.trail.pointAt(share, center);
    else center.lerpVectors(start.center, end.center, share);
    center.y += mix(fromLift, toLift, clamp(share));
    if (isMoving) center.y += (leg.move.arc ?? 0) * 4 * share * (1 - share);

    if (to.clears) center.y = Math.max(center.y, traveller.clearance(placement, false));
    const ground = isMoving && leg.move.leans !== undefined ? this.lean(leg, time, share) : undefined;

    placement.setPosition(origin.copy(traveller.pivot).applyMatrix4(placement).negate().add(center));
    this.floor =
      ground ??
      (share < 0.05 ? floorOf(from) : share > 0.95 ? floorOf(to) : Math.min(floorOf(from), floorOf(to)));
    this.freedom = mix(from.mount ? 0 : 1, to.mount ? 0 : 1, clamp(share));
    this.isGone =
      scale.y < SMALLEST_SCALE * 10 * Math.max(1, to.scale) &&
      (to.scale === 0 || from.scale === 0 || !!to.mount);
  }

  /** Tips the figure to the slope that it is on, and gives the height of that. */
  private lean({ move, trail }: Leg, time: number, share: number): number {
    const step = LOOK_AHEAD / (trail!.length || 1);
    const { x, y } = trail!.pointAt(share + step, ahead).sub(trail!.pointAt(share - step, behind));
    const ease = smoothstep(0, TURN_SECONDS, Math.min(time - move.from, move.to - time));
    const tip = Math.atan(y / (x || 1)) * move.leans! * ease;
    this.placement.premultiply(matrix.makeRotationZ(tip));
    return Math.max(0, trail!.pointAt(share, ahead).y);
  }

  /** Turns `start` to how the figure is turned on the way. */
  private orient({ move, trail }: Leg, time: number, share: number): void {
    const { rotation } = start;
    if (move.steers && trail) {
      const step = LOOK_AHEAD / (trail.length || 1);
      const { x, z } = trail.pointAt(share + step, ahead).sub(trail.pointAt(share - step, behind));
      const heading = Math.atan2(x, z);
      turn.setFromEuler(euler.set(0, heading - this.traveller.openness * Math.sin(heading), 0));
      const seconds = Math.min(TURN_SECONDS, (move.to - move.from) / 2);
      rotation.slerp(turn, smoothstep(move.from, move.from + seconds, time));
      rotation.slerp(end.rotation, smoothstep(move.to - seconds, move.to, time));
    } else {
      rotation.slerp(end.rotation, share);
    }
    if (!move.turns) return;
    const [pitch, yaw, roll] = move.turns;
    rotation.multiply(
      turn.setFromEuler(euler.set(pitch * TAU * share, yaw * TAU * share, roll * TAU * share)),
    );
  }
}

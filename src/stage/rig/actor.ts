import { Euler, Vector3, Vector4, type Matrix4 } from 'three';
import type { Motion } from '../../library/model.ts';
import type { Finish, Mark } from '../../screenplay/screenplay.ts';
import { clamp, DEGREE, frameMatrix, linearColor } from '../maths.ts';
import type { PoseTable } from './pose-table.ts';
import { Route } from './route.ts';
import type { Binding } from './skeleton.ts';
import type { Copy, Routine, Troupe as TroupeOf } from './troupe.ts';

export type Troupe = TroupeOf<Actor>;

export interface Direction {
  mark: Mark;
  /** How long the shot is for this actor: shorter than on the clock in slow motion. */
  seconds: number;
  motion?: Motion;
  /** Takes over its head and arms. */
  also?: Motion;
  /** Added to the rest. */
  mood?: Motion;
  legLength?: number;
  finish?: Finish;
  /** The pose that carries it. */
  carrierSlot?: number;
}

/** Faster than this, legs are a blur; a little sliding looks better. */
export const MAX_STRIDES_PER_SECOND = 3.6;

const placement = frameMatrix();
const posed = frameMatrix();
const scratch = new Vector3();
const turn = new Euler(0, 0, 0, 'YXZ');

const wholeCycles = (cycles: number): number => Math.max(1, Math.round(cycles));

const tintOf = ({ tint }: Mark): Vector4 =>
  tint ? new Vector4(...linearColor(tint), 1) : new Vector4(0, 0, 0, 0);

/** One copy of a model. It owns a slot in the pose table for each bone, then one for its shadow. */
export class Actor implements Copy {
  readonly mark: Mark;
  readonly finish?: Finish;
  readonly tint: Vector4;
  readonly route: Route;
  readonly routine: Routine;
  readonly shadowSlot: number;
  readonly canFade: boolean;
  readonly carrierSlot?: number;
  /** Whether its lowest point, and not its origin, is what the mark places. */
  private readonly standsOnMark: boolean;
  private readonly cycles: number;
  protected readonly ambientCycles: number;
  private readonly layers: { bindings: Binding[]; cycles: number; lower: number }[];
  /** The share of its own motion that its head and arms keep. */
  private readonly upper: number;

  constructor(
    readonly troupe: Troupe,
    readonly firstSlot: number,
    { mark, seconds, motion, also, mood, legLength, finish, carrierSlot }: Direction,
  ) {
    const { ambient } = troupe.model;
    this.mark = mark;
    this.finish = finish;
    this.tint = tintOf(mark);
    this.carrierSlot = carrierSlot;
    this.route = new Route(mark);
    this.shadowSlot = firstSlot + troupe.skeleton.joints.length;
    this.standsOnMark = troupe.billing === 'cast' && carrierSlot === undefined;
    this.routine = troupe.routine(motion, this.standsOnMark && mark.position[1] === 0);
    this.canFade = [motion, ambient].some((it) => it?.tracks.some(({ channel }) => channel === 'fade'));

    const stride = (motion?.stride ?? 0) * (legLength ?? 0) * mark.scale;
    const strides = stride && Math.min(this.route.distance / stride, seconds * MAX_STRIDES_PER_SECOND);
    this.cycles = wholeCycles(strides || seconds / (motion?.seconds ?? seconds));
    this.ambientCycles = wholeCycles(seconds / (ambient?.seconds ?? seconds));
    this.upper = also ? 0 : 1;
    this.layers = [also, mood].flatMap((layer) =>
      layer
        ? {
            bindings: troupe.skeleton.bind(layer),
            cycles: wholeCycles(seconds / layer.seconds),
            lower: Number(layer === mood),
          }
        : [],
    );
  }

  /** Writes its bones as they are `progress` of the way through the shot. */
  pose(progress: number, calm: boolean, table: PoseTable): void {
    const { route, mark, routine } = this;
    const { skeleton, ambient } = this.troupe;
    const cycle = progress * this.cycles + mark.phase;
    if (this.upper) skeleton.add(routine.bindings, cycle);
    else skeleton.blend(routine.bindings, cycle, 1, 0);
    for (let index = 0; index < this.layers.length; index++) {
      const { bindings, cycles, lower } = this.layers[index]!;
      skeleton.blend(bindings, progress * cycles + mark.phase, lower, 1);
    }
    skeleton.add(ambient, progress * this.ambientCycles + mark.phase, calm);
    skeleton.solve();

    route.seek(progress);
    const hop = this.standsOnMark && mark.position[1] === 0 ? Math.max(0, skeleton.hop) : skeleton.hop;
    const lift = (this.standsOnMark ? routine.footing.liftAt(cycle) : 0) + hop;
    turn.set((mark.tilt?.[0] ?? 0) * DEGREE, route.heading, (mark.tilt?.[1] ?? 0) * DEGREE);
    placement.makeRotationFromEuler(turn).scale(scratch.setScalar(route.scale));
    placement.setPosition(route.position.x, route.position.y + lift * route.scale, route.position.z);
    if (this.carrierSlot !== undefined) placement.premultiply(table.read(this.carrierSlot, posed));

    this.writeBones(placement, table);

    const altitude = route.position.y + hop * route.scale;
    placement.setPosition(
      placement.elements[12],
      this.standsOnMark ? 0 : mark.position[1],
      placement.elements[14],
    );
    table.write(this.shadowSlot, placement, 1, this.standsOnMark ? clamp(1 - altitude / 6, 0.25) : 1);
  }

  /** Writes the skeleton as it was last solved, at a place on stage. */
  protected writeBones(at: Matrix4, table: PoseTable, presence = 1): void {
    const { joints } = this.troupe.skeleton;
    for (let bone = 0; bone < joints.length; bone++) {
      const { matrix, glow, opacity } = joints[bone]!;
      table.write(this.firstSlot + bone, posed.multiplyMatrices(at, matrix), glow, opacity * presence);
    }
  }
}

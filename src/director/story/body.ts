import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Bounds, Thing } from '../../library/model.ts';
import { add, placementOf, transformPoint } from '../../library/modelling/placement.ts';
import {
  BLEND_SECONDS,
  type Aim,
  type Cue,
  type Move,
  type Place,
  type Play,
} from '../../screenplay/cues.ts';
import type { Figure, Vec3 } from '../../screenplay/screenplay.ts';
import type { Feeling } from '../../screenplay/terms.ts';
import { clamp, enclose, longestSide, middle, span, transformed, vectorOf, X, Y, Z } from '../block/group.ts';
import { isLiving, type Actor } from '../cast/scene.ts';

/** How a body depends on its host. The first three are fixed to it; `in` a building, it is out of sight. */
export type Bond = 'held' | 'worn' | 'riding' | 'on' | 'in';

/** What a body keeps up until it is told otherwise. A new cue in a slot ends the one before. */
export type Slot =
  'stance' | 'bearing' | 'eyes' | 'mood' | 'hinge' | 'power' | 'level' | 'ruin' | 'hand' | 'other hand';

/** Degrees of tilt. */
const FALLEN = 45;

const partBoxes = new WeakMap<Thing, Bounds[]>();

function partBoxesOf(thing: Thing): Bounds[] {
  if (!partBoxes.has(thing))
    partBoxes.set(
      thing,
      thing.parts.map((part) => boundsOfParts([part])),
    );
  return partBoxes.get(thing)!;
}

/** A figure while a story is worked out: where it is by now, and the cues that brought it there. */
export class Body {
  place: Place;
  host?: Body;
  bond?: Bond;
  /** Where it stood before it last went somewhere. */
  cameFrom?: Vec3;
  /** The side that it last went toward. */
  heading?: -1 | 1;
  /** Eaten, burst or vanished, as against hidden inside something. */
  isGone = false;
  isHandInHand = false;
  /** Whether anybody has gone up to it. */
  isVisited = false;
  /** What it lies under. */
  shelter?: Body;
  /** What it tows wherever it goes. */
  hitched?: Body;
  /** The part of a rope or a hose that has been run out, and what its end is fixed to. */
  line?: Body;
  tiedTo?: Body;
  /** A fish that is only there to be cooked or eaten. */
  isFood = false;
  /** A line or a litter, which is in nobody's way. */
  isTrace = false;
  cues: Cue[] = [];
  private movedUntil = -Infinity;
  private readonly kept = new Map<Slot, Play | Aim>();

  constructor(
    readonly index: number,
    public actor: Actor,
    readonly figure: Figure,
    /** Its scale when it stands by itself. */
    public size: number,
  ) {
    this.place = { position: [0, 0, 0], yaw: figure.yaw, scale: size };
  }

  get thing(): Thing {
    return this.actor.thing;
  }

  get isLiving(): boolean {
    return isLiving(this.actor) && !this.isFood;
  }

  get isShown(): boolean {
    return this.scale > 0;
  }

  get isFallen(): boolean {
    return !this.place.mount && (this.place.tilt?.some((degrees) => Math.abs(degrees) > FALLEN) ?? false);
  }

  /** How high the lowest part over its middle is: the room under a table or a bed. */
  get headroom(): number {
    const whole = boundsOf(this.thing);
    // The very middle of a bench may be between two slats.
    const over = partBoxesOf(this.thing).filter((part) =>
      [X, Z].every(
        (axis) =>
          Math.abs(middle(part, axis) - middle(whole, axis)) <=
          span(part, axis) / 2 + span(whole, axis) * 0.08,
      ),
    );
    return (Math.min(whole.max[Y], ...over.map(({ min }) => min[Y])) - whole.min[Y]) * this.size;
  }

  /** On stage, however it is carried. */
  get scale(): number {
    return this.place.scale * (this.place.mount ? this.host!.scale : 1);
  }

  get yaw(): number {
    return this.place.yaw + (this.place.mount ? this.host!.yaw : 0);
  }

  /** At its own size, upright. */
  get height(): number {
    return span(boundsOf(this.thing), Y) * this.size;
  }

  get length(): number {
    return longestSide(boundsOf(this.thing)) * this.size;
  }

  get box(): Bounds {
    return this.boxAt(this.place);
  }

  get center(): Vec3 {
    const { box } = this;
    return vectorOf((axis) => middle(box, axis));
  }

  /** The body on the floor that takes this one along: itself, or the horse under the rider. */
  get bearer(): Body {
    return this.host && this.bond !== 'on' && this.bond !== 'in' ? this.host.bearer : this;
  }

  /** The body on the floor at the bottom of its stack. */
  get base(): Body {
    return this.host?.base ?? this;
  }

  /** Whether it is `other`, or is somewhere in the stack that `other` bears. */
  restsOn(other: Body): boolean {
    return this === other || (this.host?.restsOn(other) ?? false);
  }

  /** A point of its model, on stage. */
  pointOf(point: Vec3): Vec3 {
    return transformPoint(
      placementOf({ at: this.originAt(this.place), turn: [0, this.yaw, 0], scale: this.scale }),
      point,
    );
  }

  /** The room that it would take at a place. */
  boxAt(place: Place): Bounds {
    const { mount, tilt, squash = [1, 1, 1], position } = place;
    const scale = place.scale * (mount ? this.host!.scale : 1);
    const yaw = place.yaw + (mount ? this.host!.yaw : 0);
    const own = boundsOf(this.thing);
    if (mount) return transformed(own, this.originAt(place), { yaw, scale });
    const [width, height, depth] = vectorOf((axis) => span(own, axis) * squash[axis]);
    const [isOnItsFace, isOnItsSide] = [0, 1].map((axis) => Math.abs(tilt?.[axis] ?? 0) > FALLEN + 30);
    if (isOnItsFace)
      return transformed(
        { min: [-width / 2, 0, -height / 2], max: [width / 2, depth, height / 2] },
        position,
        { yaw, scale },
      );
    const box: Bounds = isOnItsSide
      ? { min: [-height / 2, 0, own.min[Z]], max: [height / 2, width, own.min[Z] + depth] }
      : {
          min: [own.min[X] * squash[X], 0, own.min[Z] * squash[Z]],
          max: [own.max[X] * squash[X], height, own.max[Z] * squash[Z]],
        };
    return transformed(box, position, { yaw, scale });
  }

  /** The room that it takes under a height: a tree is only its trunk to whoever passes below its leaves. */
  boxBelow(height: number): Bounds {
    const { place, thing } = this;
    if (place.mount || place.tilt || place.squash || this.isLiving || this.box.max[Y] < height * 1.2)
      return this.box;
    const origin = this.originAt(place);
    const low = partBoxesOf(thing).filter(({ min }) => origin[Y] + min[Y] * place.scale < height);
    return low.length > 0 ? transformed(enclose(low), origin, place) : this.box;
  }

  /** Where it is now, as a place that depends on no carrier. */
  get freePlace(): Place {
    if (!this.place.mount) return this.place;
    const { box, scale, yaw } = this;
    return { position: [middle(box, X), Math.max(0, box.min[Y]), middle(box, Z)], yaw, scale, aloft: true };
  }

  /** Adds a move, which waits for the last one to end, and returns when it does. */
  move(at: number, seconds: number, place: Place, manner: Partial<Move> = {}): number {
    const from = Math.max(at, this.movedUntil);
    const { mostYaw } = this.thing;
    this.place = mostYaw && !place.mount ? { ...place, yaw: clamp(place.yaw, -mostYaw, mostYaw) } : place;
    const steers = manner.steers && !mostYaw;
    this.cues.push({
      kind: 'move',
      from,
      to: from + seconds,
      ...manner,
      place: this.place,
      ...(manner.steers && { steers }),
    });
    return (this.movedUntil = from + seconds);
  }

  /** Starts a cue that lasts until its slot is wanted again or, with none, only ends the last. */
  keep(
    slot: Slot,
    at: number,
    cue?: Omit<Play, 'from' | 'to'> | Omit<Aim, 'from' | 'to'>,
    until = Infinity,
  ): void {
    const last = this.kept.get(slot);
    if (last) last.to = Math.min(last.to, slot === 'stance' && cue ? at + BLEND_SECONDS : at);
    this.kept.delete(slot);
    if (!cue) return;
    const kept = { ...cue, from: at, to: until };
    this.kept.set(slot, kept);
    this.cues.push(kept);
  }

  /** Gives up what it keeps in a slot for a while, and then takes it up again. */
  interrupt(slot: Slot, from: number, to: number): void {
    const cue = this.kept.get(slot);
    if (!cue || cue.to < to) return;
    const until = cue.to;
    this.keep(slot, from);
    this.keep(slot, to, cue, until);
  }

  /** Keeps up all that another does, in step with it. */
  keepUp(other: Body): void {
    for (const [slot, cue] of other.kept) this.keep(slot, cue.from, cue, cue.to);
  }

  keeps(slot: Slot): Play['motion'] | undefined {
    const cue = this.kept.get(slot);
    return cue && 'motion' in cue ? cue.motion : undefined;
  }

  get feeling(): Feeling | undefined {
    return this.kept.get('mood')?.to === Infinity ? (this.keeps('mood') as Feeling) : undefined;
  }

  /** Makes where it is now the place where the shot finds it. Only what it keeps up is left of its past. */
  beginHere(): void {
    Object.assign(this.figure, this.place);
    this.cues = [...this.kept.values()].filter(({ to }) => to === Infinity);
    for (const cue of this.cues) cue.from = -2;
    this.movedUntil = -Infinity;
    this.cameFrom = this.heading = undefined;
  }

  private originAt({ position, mount, scale }: Place): Vec3 {
    return mount ? this.host!.pointOf(position) : add(position, [0, boundsOf(this.thing).min[Y], 0], -scale);
  }
}

import type { Key, Player, Prop, Routine, Spot } from '../../../library/activities/activity.ts';
import { TOP } from '../../../library/activities/shorthand.ts';
import { boundsOf } from '../../../library/measure.ts';
import type { Bounds } from '../../../library/model.ts';
import { add, placementOf, transformPoint } from '../../../library/modelling/placement.ts';
import type { Place } from '../../../screenplay/cues.ts';
import type { MotionName, Vec3 } from '../../../screenplay/screenplay.ts';
import { ridden } from '../../block/mounting.ts';
import { clamp, enclose, middle, span, vectorOf, X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { ownPoint, placeBy } from '../hands.ts';
import { hasStation, isCarried, isSpot, listed } from './routines.ts';

/** Half the width of somebody at work, as a share of their height. */
const ELBOW_ROOM = 0.3;
/** Times its height: an animal may sit up, or rear. */
const HEADROOM = 1.2;
/** The least share of its size that is left of a rider. */
const SMALLEST_RIDER = 0.8;
/** As a share of a player's height. */
const FACE = 0.85;

/** A routine with bodies for its players and props, at a place on the floor. */
export class Station {
  origin: Vec3 = [0, 0, 0];
  /** The room's own worktop, if that takes the place of the routine's counter. */
  surface?: Body;
  readonly props = new Map<Prop, Body>();
  /** The props that an earlier routine has used, and that are brought from there. */
  readonly borrowed = new Set<Prop>();
  /** What its spots are shares of. */
  readonly unit: number;

  constructor(
    readonly routine: Routine,
    public players: Body[],
  ) {
    this.unit = Math.max(
      ...players.map((body) => (body.thing.plan === 'quadruped' ? body.length : body.height)),
    );
  }

  /** A spot on stage. In a routine with no station, it is measured from one of the players. */
  pointAt([x, y, z]: Spot, by = 0): Vec3 {
    const { routine, players, unit, surface } = this;
    if (!hasStation(routine)) return players[by]!.pointOf(ownPoint(players[by]!, -x, y, z));
    const height = y * (routine.tends ? players.at(-1)!.height : unit);
    // The work comes down to the surface, but a hand that goes to the face still does.
    const drop = surface && y > 0 ? (TOP * unit - surface.box.max[Y]) * clamp((FACE - y) / 0.15, 0, 1) : 0;
    return add(this.origin, [x * unit, height - drop, z * unit]);
  }

  /** Where a player stands at a step, or is held up. */
  standOf(by: number, step: number): Place {
    const [{ at, yaw = 0, isSupported }, body] = [this.routine.players[by]!, this.players[by]!];
    const spot = at![step % at!.length]!;
    const yaws = listed(yaw);
    return {
      position: this.pointAt(spot),
      yaw: yaws[step % yaws.length] ?? 0,
      scale: body.size,
      aloft: (spot[Y] > 0 && !isSupported) || undefined,
    };
  }

  /** The prop that a player sits on, and its place there. */
  seatOf(by: number): [Body, Place] | undefined {
    const body = this.players[by]!;
    const { position, yaw } = this.standOf(by, this.routine.players[by]!.sitsAt ?? 0);
    const distance = ({ center }: Body): number => Math.abs(center[X] - position[X]);
    const [seat] = [...this.props.values()]
      .filter(({ thing }) => thing.sockets?.seat)
      .sort((a, b) => distance(a) - distance(b));
    if (!seat || !this.routine.players[by]!.sits) return undefined;
    if (this.routine.players[by]!.rides) {
      const fixing = ridden(seat.actor, body.actor);
      const scale = (natural: number): number => Math.max(fixing.scale(natural), natural * SMALLEST_RIDER);
      return [seat, placeBy({ ...fixing, scale }, seat, body)];
    }
    const { at, bone = 'root' } = seat.thing.sockets!.seat!;
    const toSeat = placementOf({ turn: [0, -seat.yaw, 0], scale: 1 / seat.scale });
    const [x, , z] = transformPoint(toSeat, add(position, seat.pointOf([0, 0, 0]), -1));
    const scale = body.size / seat.scale;
    const hips = body.thing.sockets?.hips?.at ?? [0, 0, 0];
    return [
      seat,
      {
        position: add([x, at[Y], z], hips, -scale),
        yaw: yaw - seat.yaw,
        scale,
        mount: { figure: seat.index, bone },
      },
    ];
  }

  /** How a player sits on its seat. */
  sittingOf(by: number): MotionName {
    const [seat] = this.seatOf(by)!;
    return (this.routine.players[by]!.rides && ridden(seat.actor, this.players[by]!.actor).action) || 'sit';
  }

  /** A prop's place at a spot. */
  placeAt(prop: Prop, spot: Spot, { turn = prop.turn, squash = prop.squash }: Partial<Key> = {}): Place {
    const [pitch, yaw, roll] = turn ?? [0, 0, 0];
    const tilt = pitch || roll ? ([pitch, roll] as const) : undefined;
    const scale = this.props.get(prop)!.size;
    return { position: this.pointAt(spot, prop.by), yaw, tilt, squash, scale };
  }

  /** A prop's place in a hand or a mouth, turned as it is to be seen on stage. */
  placeHeld(prop: Prop, { at, by = prop.by ?? 0, turn = prop.turn, squash = prop.squash }: Key): Place {
    const [item, holder] = [this.props.get(prop)!, this.players[by]!];
    const box = boundsOf(item.thing);
    const grip = prop.grip
      ? vectorOf((axis) => box.min[axis] + span(box, axis) * prop.grip![axis])
      : (item.thing.sockets?.grip?.at ?? vectorOf((axis) => middle(box, axis)));
    const {
      at: [x, y, z],
      bone = 'root',
    } = holder.thing.sockets?.hand ?? { at: [0, 0, 0] };
    const [pitch, wanted, roll] = turn ?? [0, 0, 0];
    const yaw = wanted - (hasStation(this.routine) ? holder.yaw : 0);
    const scale = item.size / holder.size;
    const turned = placementOf({
      turn: [pitch, yaw, roll],
      scale: add([0, 0, 0], squash ?? [1, 1, 1], scale),
    });
    return {
      position: add([at === 'left' ? -x : x, y, z], transformPoint(turned, grip), -1),
      yaw,
      tilt: [pitch, roll],
      squash,
      scale,
      mount: { figure: holder.index, bone: at === 'left' ? 'handL' : bone },
    };
  }

  /** The place on a body at which a prop stays just where it is. */
  placeOn(item: Body, host: Body, bone = 'body'): Place {
    const toHost = placementOf({ turn: [0, -host.yaw, 0], scale: 1 / host.scale });
    const position = transformPoint(toHost, add(item.pointOf([0, 0, 0]), host.pointOf([0, 0, 0]), -1));
    const mount = { figure: host.index, bone };
    return { ...item.place, position, yaw: item.yaw - host.yaw, scale: item.scale / host.scale, mount };
  }

  /** All the room that it takes. */
  get box(): Bounds {
    const { routine, unit } = this;
    const players = routine.players.flatMap((player, by) => this.roomOf(player, by));
    const props = [...this.props].flatMap(([prop, body]) =>
      prop.keys.flatMap((key) => {
        if (!isSpot(key.at)) return [];
        const { min, max } = body.boxAt(this.placeAt(prop, key.at, key));
        return { min, max: add(max, [0, (key.arc ?? 0) * unit * 0.6, 0]) };
      }),
    );
    const plumes = (routine.plumes ?? []).map(({ at, toward = at }) => ({
      min: this.pointAt(toward),
      max: this.pointAt(toward),
    }));
    // Something long that is held reaches well past the hand: an umbrella, a guitar.
    const held = [...this.props].flatMap(([prop, body]) =>
      isCarried(prop) && body.bond === 'held' && body.isShown ? body.box : [],
    );
    return enclose([...players, ...props, ...plumes, ...held]);
  }

  private roomOf({ at, right = [], left = [] }: Player, by: number): Bounds[] {
    const body = this.players[by]!;
    const reach = body.thing.plan === 'biped' ? body.height * ELBOW_ROOM : body.length * 0.6;
    const height = body.height * (body.thing.plan === 'biped' ? 1 : HEADROOM);
    const about = (point: Vec3, across: number, up: number): Bounds => ({
      min: add(point, [-across, 0, -across * 0.6]),
      max: add(point, [across, up, across * 0.6]),
    });
    const hands = [...right, ...left].flatMap((spot) =>
      spot ? about(this.pointAt(spot, by), 0.3, 0.3) : [],
    );
    return [
      ...hands,
      ...(at?.map((spot) => about(this.pointAt(spot), reach, height)) ?? [
        about([body.center[X], body.box.min[Y], body.center[Z]], reach, height),
      ]),
    ];
  }
}

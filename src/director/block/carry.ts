import { boundsOf } from '../../library/measure.ts';
import type { Socket } from '../../library/model.ts';
import { add } from '../../library/modelling/placement.ts';
import { SIZES } from '../../library/vocabulary/looks.ts';
import type { Verb } from '../../library/vocabulary/senses.ts';
import type { Action, Vec3 } from '../../screenplay/screenplay.ts';
import { isA, isLiving, type Actor, type Tie } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import { footOf, longestSide, middle, span, vectorOf, X, Y, Z, type Piece } from './group.ts';

/** How one model is fixed to another. */
interface Fixing {
  socket: Socket;
  /** The point of the load that goes on the socket. */
  anchor: Vec3;
  /** The load's scale in the carrier's units, given the one that their sizes on stage would make it. */
  scale: (natural: number) => number;
  action?: Action;
}

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export function topOf({ thing }: Actor): Socket {
  const box = boundsOf(thing);
  const { top, seat, inside } = thing.sockets ?? {};
  return top ?? seat ?? inside ?? { at: [middle(box, X), box.max[Y], middle(box, Z)] };
}

function worn(wearer: Actor, { thing }: Actor): Fixing {
  const box = boundsOf(thing);
  const socket = wearer.thing.sockets?.[thing.wornOn!];
  const width = socket?.width ?? span(boundsOf(wearer.thing), X) * 0.6;
  return {
    socket: socket ?? topOf(wearer),
    anchor: (socket && thing.sockets?.grip?.at) ?? footOf(box),
    scale: () => width / (thing.sockets?.grip?.width ?? span(box, X)),
  };
}

/** As a share of its holder's size: an umbrella must clear the head, and a book must not hide the face. */
function heldShare({ thing }: Actor): number {
  const box = boundsOf(thing);
  const grip = thing.sockets?.grip?.at[Y] ?? middle(box, Y);
  const [width, height] = [span(box, X), span(box, Y)];
  const hasCanopy = thing.metres > 0.6 && grip - box.min[Y] < height * 0.3 && width > height * 0.3;
  if (hasCanopy) return 0.9;
  if (thing.metres > 0.4 && height > width * 1.8) return 0.55;
  return thing.metres > 0.3 ? 0.38 : 0.28;
}

function held(holder: Actor, load: Actor): Fixing {
  const box = boundsOf(load.thing);
  const size = longestSide(boundsOf(holder.thing)) * heldShare(load) * (load.size ? SIZES[load.size] : 1);
  return {
    socket: holder.thing.sockets?.hand ?? topOf(holder),
    anchor: load.thing.sockets?.grip?.at ?? vectorOf((axis) => (axis === Z ? box.min[Z] : middle(box, axis))),
    scale: () => size / longestSide(box),
  };
}

/** What a passenger would rather do than sit still. */
const PASTIMES: Verb[] = ['play', 'sing', 'dance', 'wave', 'cheer', 'work', 'eat', 'drink', 'read', 'fight'];

/** A load that stands or sits on a socket keeps its natural size, as far as there is room. */
function restingOn(socket: Socket, carrier: Actor, { thing }: Actor): Fixing {
  const [box, under] = [boundsOf(thing), boundsOf(carrier.thing)];
  const width = (socket.width ?? span(under, X)) * (isLiving(carrier) ? 1.45 : 1.15);
  const height = isLiving(carrier) ? span(under, Y) * 0.75 : Infinity;
  const fit = Math.min(width / span(box, X), height / span(box, Y));
  return {
    socket,
    anchor: footOf(box),
    scale: (natural) => clamp(natural, Math.min(fit * 0.7, natural * 1.4), fit),
  };
}

/** A rider with legs to bend takes the seat, unless it is busy and there is room to stand inside. */
function ridden(carrier: Actor, rider: Actor): Fixing {
  const { seat, inside } = carrier.thing.sockets ?? {};
  const hips = rider.thing.plan === 'biped' && rider.thing.sockets?.hips;
  const isBusy = isOneOf(rider.verb, PASTIMES);
  if (!seat || !hips || (isBusy && inside)) {
    return { ...restingOn(inside ?? topOf(carrier), carrier, rider), action: isBusy ? undefined : 'idle' };
  }
  const action = carrier.thing.riderAction ?? (isA(carrier, 'furniture') ? 'sit' : 'ride');
  return { ...restingOn(seat, carrier, rider), anchor: hips.at, action };
}

/** The carrier and the load of a tie that fixes one to the other. */
export const endsOf = ({ from, kind, to }: Tie): [carrier: Actor, load: Actor] =>
  kind === 'wearing' || kind === 'holding' ? [from, to] : [to, from];

function fixingOf(tie: Tie): Fixing {
  const [carrier, load] = endsOf(tie);
  if (tie.kind === 'wearing') return { ...worn(carrier, load), action: 'idle' };
  if (tie.kind === 'holding') return { ...held(carrier, load), action: 'idle' };
  if (tie.kind === 'riding') return ridden(carrier, load);
  return restingOn((tie.kind === 'in' && carrier.thing.sockets?.inside) || topOf(carrier), carrier, load);
}

/** Deals the loads out among the carriers. Those that share a socket shrink to sit round it. */
export function carry(
  tie: Tie,
  carriers: readonly Piece[],
  loads: readonly Piece[],
  naturalScale: number,
): void {
  const { socket, anchor, scale: scaleOf, action } = fixingOf(tie);
  const bone = socket.bone ?? 'root';
  carriers.forEach((carrier, turn) => {
    const own = loads.filter((_, index) => index % carriers.length === turn);
    const rows = Math.ceil(Math.sqrt(own.length));
    const columns = Math.ceil(own.length / rows);
    const scale = scaleOf(naturalScale) / Math.max(1, rows * 0.7);
    own.forEach((load, index) => {
      const box = boundsOf(load.actor.thing);
      const across = (Math.floor(index / rows) - (columns - 1) / 2) * span(box, X);
      const along = ((rows - 1) / 2 - (index % rows)) * span(box, Z);
      const position = add(socket.at, add([across, 0, along], anchor, -1), scale);
      carrier.loads.push(
        Object.assign(load, { bone, position, scale, yaw: 0, action: action ?? load.action }),
      );
    });
  });
}

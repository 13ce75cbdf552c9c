// Where a load sits on its carrier, in a loop and in a story alike.
import { boundsOf } from '../../library/measure.ts';
import type { Socket } from '../../library/model.ts';
import { isA, isCartoon, isLiving, type Actor, type Pastime } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import { fittingFor } from './fitting.ts';
import type { Fixing } from './fixing.ts';
import { clamp, footOf, longestSide, middle, span, X, Y, Z } from './group.ts';
import { printedOn } from './printing.ts';

export function topOf({ thing }: Actor): Socket {
  const box = boundsOf(thing);
  const { top, seat, inside } = thing.sockets ?? {};
  return top ?? seat ?? inside ?? { at: [middle(box, X), box.max[Y], middle(box, Z)] };
}

/** The width of a pair of shoes, as a share of their wearer's height. */
const STANCE = 0.3;

/** `others` are what the wearer carries already. */
export function worn(wearer: Actor, { thing }: Actor, others: readonly { actor: Actor }[]): Fixing {
  if (thing.wornOn === 'front') return printedOn(wearer.thing, thing);
  const box = boundsOf(thing);
  if (thing.wornOn === 'feet') {
    const stance = span(boundsOf(wearer.thing), Y) * STANCE;
    return { socket: { at: [0, 0, stance * 0.1] }, anchor: footOf(box), scale: () => stance / span(box, X) };
  }
  const socket = wearer.thing.sockets?.[thing.wornOn!] ?? fittingFor(wearer.thing, thing.wornOn!);
  // A jacket goes over a shirt.
  const layers = others.filter((load) => load.actor.thing.wornOn === thing.wornOn).length;
  const width = (socket.width ?? span(boundsOf(wearer.thing), X) * 0.6) * 1.06 ** layers;
  return {
    socket,
    anchor: thing.sockets?.grip?.at ?? footOf(box),
    scale: () => width / (thing.sockets?.grip?.width ?? span(box, X)),
  };
}

/** What a passenger would rather do than sit still. */
const PASTIMES: Pastime[] = [
  'play',
  'sing',
  'dance',
  'wave',
  'cheer',
  'work',
  'eat',
  'drink',
  'read',
  'fight',
];

/** A load that stands or sits on a socket keeps its natural size, as far as there is room. */
export function restingOn(socket: Socket, carrier: Actor, load: Actor): Fixing {
  const { thing } = load;
  const [box, under] = [boundsOf(thing), boundsOf(carrier.thing)];
  const width = (socket.width ?? span(under, X)) * (isLiving(carrier) ? 1.45 : 1.15);
  const height = isLiving(carrier) ? span(under, Y) * 0.75 : Infinity;
  const fit = Math.min(width / span(box, X), height / span(box, Y));
  // Whoever is aboard a ship is what the shot is about, so must not be lost on its deck.
  const least =
    isLiving(load) && carrier.thing.metres > 5 ? (longestSide(under) * 0.36) / longestSide(box) : 0;
  return {
    socket,
    anchor: footOf(box),
    scale: (natural) => Math.max(least, clamp(natural, Math.min(fit * 0.7, natural * 1.4), fit)),
  };
}

/** A rider with legs to bend takes the seat, unless it is busy and there is room to stand inside. */
export function ridden(carrier: Actor, rider: Actor): Fixing {
  const { seat, inside } = carrier.thing.sockets ?? {};
  const hips = rider.thing.plan === 'biped' && rider.thing.sockets?.hips;
  const isBusy = isOneOf(rider.verb, PASTIMES);
  if (!seat || !hips || (isBusy && inside)) {
    return { ...restingOn(inside ?? topOf(carrier), carrier, rider), action: isBusy ? undefined : 'idle' };
  }
  const action = carrier.thing.riderAction ?? (isA(carrier, 'furniture') ? 'sit' : 'ride');
  const { scale, ...seated } = restingOn(seat, carrier, rider);
  // Cut down to a narrow seat, a cartoon could not be named.
  const isOpen =
    carrier.thing.metres < 6 && (carrier.thing.natural === 'sail' || carrier.thing.sockets?.pillion);
  const least =
    isCartoon(rider) && isOpen && !isLiving(carrier)
      ? (longestSide(boundsOf(carrier.thing)) * 0.45) / longestSide(boundsOf(rider.thing))
      : 0;
  return { ...seated, scale: (natural) => Math.max(least, scale(natural)), anchor: hips.at, action };
}

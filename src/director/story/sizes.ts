import { affords } from '../../library/affordances.ts';
import { boundsOf } from '../../library/measure.ts';
import { SIZES } from '../../library/vocabulary/looks.ts';
import { clamp, longestSide, span, X, Y, Z } from '../block/group.ts';
import { isA, isCartoon, isLiving, type Actor } from '../cast/scene.ts';
import type { Body } from './body.ts';

/** The longest side of a story's lead, in stage units: smaller than in a loop, since it needs room to move. */
const LEAD_LENGTH = 3.1;
/** Sizes on stage go as this power of sizes in life. */
const COMPRESSION = 0.5;
const SHARES = {
  living: 0.66,
  mostLiving: 1.45,
  other: 0.42,
  handled: 0.31,
  overhead: 1.15,
  most: 2,
  mostByAThing: 2.8,
};
/** What is handled is sized for a person of this height, whoever handles it. */
const PERSON_METRES = 1.7;
/** The height of a table or a seat, as a share of its user's. */
const SURFACE_SHARE = { biped: 0.42, other: 0.55 };
/** A giant egg is as large as whoever finds it. */
const GIANT_SHARE = 1;
/** Any longer seat is a bench or a couch. */
export const CHAIR_METRES = 1.2;
const LARGEST_HOST = 6.8;
/** The share of its height that is left of somebody lying down. */
const LYING = 0.62;

/** A long, low thing may be somewhat longer than a tall one is tall. */
function spreadOf({ thing }: Actor): number {
  const box = boundsOf(thing);
  return Math.min((longestSide(box) / span(box, Y)) ** 0.4, 1.35);
}

/** A toy person is mostly head, so furniture that is true to its height would come up to its eyes. */
function fittedTo(lead: Actor, { thing }: Actor): number {
  const surface = thing.sockets?.seat ?? thing.sockets?.top;
  const box = boundsOf(thing);
  if (!isLiving(lead) || thing.category !== 'furniture' || !surface) return Infinity;
  const height = surface.at[Y] - box.min[Y];
  // A cupboard's top is no place to work or to sit, and nor is a washing machine's.
  const isMachine = thing.motions?.open && thing.motions.on;
  return isMachine || (height / longestSide(box)) * thing.metres > 1.05
    ? Infinity
    : (LEAD_LENGTH * SURFACE_SHARE[lead.thing.plan === 'biped' ? 'biped' : 'other'] * longestSide(box)) /
        height;
}

/** The longest side of each of an actor's figures. */
export function lengthOf(
  actor: Actor,
  lead: Actor,
  isHandled = false,
  isCharacter = isLiving(actor),
): number {
  const { thing, size, count } = actor;
  // Terrain is modelled at the size at which it is crossed.
  if (thing.way && !affords(thing, 'stepped')) return longestSide(boundsOf(thing));
  // The camera keeps a doer large, so one that is much smaller than the rest would fill the frame with their feet.
  const asked = (size ? SIZES[size] ** (isLiving(actor) ? 0.65 : 1) : 1) * count ** -0.16;
  const isLiftable =
    thing.metres < PERSON_METRES ||
    thing.natural === 'float' ||
    (thing.category === 'vehicle' && thing.plan !== 'wheeled') ||
    (thing.category === 'object' && thing.sockets?.grip !== undefined && thing.plan !== 'wheeled');
  if (size === 'giant' && actor !== lead && thing.metres < lead.thing.metres)
    return LEAD_LENGTH * GIANT_SHARE * count ** -0.16;
  if (isHandled && isLiftable && actor !== lead)
    return (
      LEAD_LENGTH *
      asked *
      clamp(
        (thing.metres / PERSON_METRES) ** 0.6,
        (isLiving(actor) || isA(lead, 'animal') ? 0.4 : SHARES.handled) * spreadOf(actor),
        0.85,
      )
    );
  // Cartoon characters are all of a size, so that each can be named.
  if (isCartoon(actor)) return LEAD_LENGTH * asked;
  const least = isCharacter ? SHARES.living : SHARES.other;
  const share = clamp(
    (thing.metres / lead.thing.metres) ** COMPRESSION,
    least,
    isLiving(actor)
      ? SHARES.mostLiving
      : thing.natural === 'float' && isLiving(lead)
        ? SHARES.overhead
        : isLiving(lead)
          ? SHARES.most
          : SHARES.mostByAThing,
  );
  // A ball that is the whole story is still no boulder.
  const stature = isLiving(lead) ? 1 : clamp(lead.thing.metres ** 0.3, 0.6, 1.15);
  return (
    Math.min(LEAD_LENGTH * stature * share * spreadOf(actor), LARGEST_HOST, fittedTo(lead, actor)) * asked
  );
}

/** The longest side of what a body turns into. */
export function lengthAfterChange(body: Body, form: Actor): number {
  const { actor } = body;
  const share = clamp((form.thing.metres / actor.thing.metres) ** 0.2, 0.75, 1.35);
  const asked = (form.size ? SIZES[form.size] : 1) / (actor.size ? SIZES[actor.size] : 1);
  return Math.min(LARGEST_HOST, (body.length * share * asked * spreadOf(form)) / spreadOf(actor));
}

/** How many times too small a host is for a guest to go on, in or under it. */
function shortfall(guest: Body, host: Body, relation: 'on' | 'in' | 'under'): number {
  const [own, box] = [boundsOf(guest.thing), boundsOf(host.thing)];
  const width = Math.min(span(own, X), span(own, Z)) * guest.size;
  if (relation === 'under' && isA(host.actor, 'furniture') && host.headroom > 0.1)
    return (guest.height * (guest.isLiving ? LYING : 1)) / host.headroom;
  if (relation === 'under') return (guest.height * 1.3) / host.height;
  const socket = relation === 'in' ? host.thing.sockets?.inside : host.thing.sockets?.top;
  if (affords(host.thing, 'liquid'))
    return (guest.length * (affords(host.thing, 'shallow') ? 0.8 : 1.3)) / host.length;
  if (guest.isLiving && isA(host.actor, 'plant') && host.thing.metres > 3)
    return (guest.height * 2.4) / host.height;
  // A spider or a ball on a table has room to go about.
  if (
    relation === 'on' &&
    isA(host.actor, 'furniture') &&
    host.thing.metres > guest.thing.metres * 4 &&
    (guest.isLiving || affords(guest.thing, 'rolls'))
  )
    return (guest.length * (guest.isLiving ? 2.8 : 6)) / host.length;
  if (relation === 'in' && !socket)
    return (guest.height * (isA(host.actor, 'building', 'furniture') ? 1.15 : 0.6)) / host.height;
  return (
    (width * (relation === 'in' ? 1.05 : 0.7)) /
    ((socket?.width ?? Math.min(span(box, X), span(box, Z))) * host.size)
  );
}

/** Shrinks a lifeless guest until it fits a small host, but keeps it large enough to be named. */
export function fitGuest(guest: Body, host: Body, relation: 'on' | 'in' | 'under', count: number): void {
  const share = guest.thing.metres / host.thing.metres;
  if (
    guest.isLiving ||
    host.isLiving ||
    relation === 'under' ||
    host.thing.metres > 2 ||
    affords(host.thing, 'shallow')
  )
    return;
  // A rake that dives into leaves is not lost among them.
  if (share >= 1 && (relation === 'on' || !host.thing.sockets?.inside)) return;
  const own = boundsOf(guest.thing);
  const opening = relation === 'in' ? (host.thing.sockets?.inside?.width ?? 0) * host.size : 0;
  const fitted = (opening * 0.9 * longestSide(own)) / Math.max(span(own, X), span(own, Z)) / count ** 0.4;
  // A spoon stands out of its cup, but a ship that lands in one has to fit.
  const least = host.length * (share > 3 ? 0.4 : clamp(share ** 0.5 * (opening ? 0.6 : 1), 0.4, 1.2));
  guest.size *= Math.min(
    1,
    Math.max(Math.min(fitted, host.length * 1.3), least / count ** 0.25, 0.4) / guest.length,
  );
}

/** Makes a host large enough for a guest: the one grows, and the other shrinks by what is still lacking. */
export function makeRoom(guest: Body, host: Body, relation: 'on' | 'in' | 'under'): void {
  const lack = shortfall(guest, host, relation);
  const isSeat = relation !== 'under' && guest.thing.plan === 'biped' && host.thing.sockets?.seat;
  if (lack <= 1 || host.isLiving || host.thing.way || isSeat) return;
  const growth = clamp(lack ** (guest.isLiving ? 0.65 : 0.25), 1, Math.max(1, LARGEST_HOST / host.length));
  host.size *= growth;
  guest.size *= Math.max(growth / lack, guest.isLiving ? 0.7 : 0.6);
}

import { affords } from '../../library/affordances.ts';
import { boundsOf } from '../../library/measure.ts';
import { add, placementOf, RADIANS_PER_DEGREE, transformPoint } from '../../library/modelling/placement.ts';
import type { Move, Place } from '../../screenplay/cues.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { BodyPart } from '../../screenplay/terms.ts';
import { wrap } from '../../screenplay/timing.ts';
import { topOf, worn } from '../block/mounting.ts';
import type { Fixing } from '../block/fixing.ts';
import { clamp, footOf, longestSide, middle, span, vectorOf, X, Y, Z, type Axis } from '../block/group.ts';
import { isVessel, rimOf } from './hollows.ts';
import { ownPartOf } from './parts.ts';
import { hasPose, setState } from './states.ts';
import type { Body, Bond } from './body.ts';
import { beside, freeSpot, gapOnFloor, sideOf, standingAt, upon, type Side } from './spots.ts';
import type { Story } from './story.ts';
import { approach, face, settle } from './travel.ts';

/** Past this share of its holder's height, a thing with no handle takes both hands. */
const ARMFUL = 0.5;
/** Under this share of a doer's height, a thing is stooped for. */
const LOW = 0.3;

const POCKET_METRES = 0.2;

export const hasHands = ({ thing }: Body): boolean =>
  thing.plan === 'biped' && thing.sockets?.hand !== undefined;

export const isPortable = (item: Body, by: Body): boolean =>
  !affords(item.thing, 'rooted') &&
  !affords(item.thing, 'liquid') &&
  item.length <= by.length * (item.height < by.height * 0.5 ? 1.4 : 1.05) &&
  !by.restsOn(item);

export const holds = (doer: Body, item: Body): boolean => item.host === doer && item.bond === 'held';

/** A point in a body's own units: shares of its height out to its right, up, and forward. */
export function ownPoint({ thing }: Body, right: number, up: number, forward: number): Vec3 {
  const box = boundsOf(thing);
  const height = span(box, Y);
  return [-right * height, box.min[Y] + up * height, forward * height];
}

/** Where a body eats, blows and speaks from. */
export function mouthOf(body: Body): Vec3 {
  const { spout, mouth } = body.thing.sockets ?? {};
  return body.pointOf((spout ?? mouth ?? topOf(body.actor)).at);
}

/** The place at which a fixing holds a load on a host. */
export function placeBy({ socket, anchor, scale: scaleOf, yaw = 0 }: Fixing, host: Body, load: Body): Place {
  const scale = scaleOf(load.size / host.size);
  return {
    position: add(socket.at, anchor, -scale),
    yaw,
    scale,
    mount: { figure: host.index, bone: socket.bone ?? 'root' },
  };
}

/** How a doer holds a thing, and where its hands then are, in its own units. */
export interface Grip {
  place: Place;
  hand?: Vec3;
  otherHand?: Vec3;
}

function gripOf(story: Story, doer: Body, item: Body): Grip {
  const [box, { sockets = {}, flat }] = [boundsOf(item.thing), item.thing];
  const center = vectorOf((axis) => middle(box, axis));
  const at = (socket: Fixing['socket'], anchor: Vec3, most: number): Place => {
    const scale = (natural: number): number =>
      Math.min(natural, (longestSide(boundsOf(doer.thing)) * most) / longestSide(box));
    // Held across a mouth, a stick would point at the camera.
    const yaw = flat || (doer.isLiving && !hasHands(doer)) ? -doer.yaw * 0.8 : 0;
    const turned = transformPoint(placementOf({ turn: [0, yaw, 0] }), anchor);
    return { ...placeBy({ socket, anchor: turned, scale, yaw }, doer, item), squash: item.place.squash };
  };
  const { hand, body } = doer.thing.sockets ?? {};
  if (!hand) return { place: at(topOf(doer.actor), footOf(box), 0.8) };
  if (!hasHands(doer))
    return { place: at(hand, [center[X], center[Y], box.min[Z] + span(box, Z) * 0.25], 0.55) };

  const chest = (body?.at[Y] ?? hand.at[Y]) * 1.05;
  const [, , reach] = ownPoint(doer, 0, 0, 0.25);
  if (item.length > doer.height * ARMFUL && !sockets.grip) {
    const place = at(
      { at: [0, chest * 0.6, reach * 0.7], bone: 'body' },
      [center[X], box.min[Y], box.min[Z]],
      1,
    );
    const across = Math.min((span(box, X) * place.scale) / 2, Math.abs(hand.at[X]) * 1.3);
    return { place, hand: [-across, chest, reach * 1.1], otherHand: [across, chest, reach * 1.1] };
  }
  const isFull = story
    .guestsOf(doer, 'held')
    .some((other) => other !== item && other.place.mount?.bone === hand.bone);
  const anchor = sockets.grip?.at ?? [
    center[X],
    box.min[Y] + span(box, Y) * 0.3,
    box.min[Z] + span(box, Z) * 0.2,
  ];
  const [x, y, z] = hand.at;
  return isFull
    ? { place: at({ at: [-x, y, z], bone: 'handL' }, anchor, 1), otherHand: [-x, chest, reach] }
    : { place: at(hand, anchor, 1), hand: [x, chest, reach] };
}

/** Frees the hands that hold a thing. */
export function letGo(story: Story, item: Body): void {
  if (item.bond !== 'held') return;
  const bone = item.place.mount?.bone;
  if (bone !== 'handL') item.host!.keep('hand', story.now);
  if (bone !== 'handR') item.host!.keep('other hand', story.now);
}

/** Brings a thing into a doer's hold from wherever it is. */
export function grasp(
  story: Story,
  doer: Body,
  item: Body,
  seconds = 0.2,
  manner?: Partial<Move>,
  { place, hand, otherHand } = gripOf(story, doer, item),
): void {
  letGo(story, item);
  item.keep('stance', story.now);
  story.attach(item, 'held', doer, seconds, place, manner);
  const since = story.now - 0.1;
  if (hand) doer.keep('hand', since, { kind: 'aim', limb: 'hand', point: hand, own: true });
  if (otherHand)
    doer.keep('other hand', since, { kind: 'aim', limb: 'other hand', point: otherHand, own: true });
  story.lastHandled = item;
}

/** Looks at a point and reaches for it, stooping if it is low. It returns when the hand is there. */
export function reachFor(story: Story, doer: Body, point: Vec3, seconds = 0.55): void {
  const share = (point[Y] - doer.box.min[Y]) / doer.height;
  if (share < (hasHands(doer) ? LOW : LOW * 1.5))
    story.pose(doer, 'stoop', seconds, { blend: 0.28, upper: doer.keeps('stance') === 'sit' });
  else if (doer.isLiving) story.pose(doer, 'lean', seconds, { blend: 0.28 });
  story.aim(doer, 'head', point, seconds);
  story.aim(doer, 'hand', point, seconds);
  story.wait(0.32);
}

/** Reaches for a point to push at it, which one on four legs does with a forepaw. */
export function pushAt(story: Story, doer: Body, point: Vec3, seconds: number): void {
  if (doer.thing.plan !== 'quadruped') return reachFor(story, doer, point, seconds);
  const limb = doer.yaw > 0 ? 'hand' : 'other hand';
  doer.cues.push({ kind: 'aim', limb, point, from: story.now, to: story.now + seconds });
  story.aim(doer, 'head', point, seconds);
  story.wait(0.5);
}

/** Sets a thing down by its holder. */
export function setDown(story: Story, item: Body, side: Side = item.host!.bearer.yaw < 0 ? -1 : 1): void {
  const holder = item.host!.bearer;
  if (!item.actor.id || (!story.film.members.has(item.actor.id) && item.thing.metres < POCKET_METRES)) {
    // A tool that came from a pocket goes back there.
    letGo(story, item);
    story.adjust(item, 0.25, { scale: 0 });
    return story.move(item, 0, { ...item.freePlace, scale: 0 });
  }
  const table = story.worktop;
  if (table && item.thing.metres < 0.7 && gapOnFloor(holder.box, table.box) < 0.6) {
    const [x, y, z] = [
      clamp(holder.center[X] + side * 1.1, table.box.min[X] + 0.4, table.box.max[X] - 0.4),
      table.box.max[Y],
      table.center[Z],
    ];
    const isTaken = story.guestsOf(table, 'on').some(({ center }) => Math.abs(center[X] - x) < 0.8);
    const place = {
      position: [isTaken ? x - side * 1.5 : x, y, z + (isTaken ? 0.3 : 0)] as const,
      yaw: item.figure.yaw,
      scale: item.size,
    };
    reachFor(story, holder, add(place.position, [0, item.height / 2, 0]));
    letGo(story, item);
    return story.attach(item, 'on', table, 0.3, place);
  }
  const spot = freeSpot(story, item, { ...beside(story, item, holder, side, 0.1), yaw: item.figure.yaw });
  if (item.host === holder) reachFor(story, holder, add(spot.position, [0, item.height / 2, 0]));
  letGo(story, item);
  story.move(item, 0.3, spot);
  settle(story, item);
  story.wait(0.15);
}

/** Sets a thing down where it will not be in the way: behind a holder that has hands to reach there. */
export function setAside(story: Story, item: Body): void {
  const holder = item.host!.bearer;
  setDown(story, item, holder.yaw < 0 === hasHands(holder) ? 1 : -1);
}

/** Makes room in a doer's hold for one more thing. A mouth holds one, and hands hold two small ones. */
export function freeHold(story: Story, doer: Body, keeps?: Body): void {
  const held = story.guestsOf(doer, 'held').filter((item) => item !== keeps);
  const isFull = held.length + Number(keeps !== undefined && holds(doer, keeps)) >= (hasHands(doer) ? 2 : 1);
  const [first] = held;
  if (first && (isFull || keeps === undefined)) setAside(story, first);
}

/** Frees a doer's arms for a while: an armful is put down, and a small thing goes wherever its hand does. */
export function freeArms(story: Story, doer: Body, seconds: number): void {
  for (const item of story.guestsOf(doer, 'held'))
    if (item.place.mount?.bone === 'body') setAside(story, item);
  for (const slot of ['hand', 'other hand'] as const) doer.interrupt(slot, story.now, story.now + seconds);
}

/** Goes to a thing and takes it, opening what it is in. `keeps` is what the doer must not put down to do so. */
export function pickUp(story: Story, doer: Body, item: Body, keeps?: Body): void {
  // What is on the end of a spoon is in hand already.
  if (item.bond === 'held' && item.host!.restsOn(doer)) return;
  freeHold(story, doer, keeps);
  const container = item.bond === 'in' ? item.host : undefined;
  if (item.isShown || container) approach(story, doer, item, 0.05);
  if (container && container.keeps('hinge') === 'shut' && hasPose(container, 'open')) {
    reachFor(story, doer, container.center);
    setState(story, container, 'open');
  }
  if (container?.thing.sockets?.inside && !item.isShown) {
    story.adjust(item, 0.3, { scale: item.size * Math.min(1, (container.length * 0.6) / item.length) });
    story.wait(0.3);
  }
  // What has not been seen yet comes from a pocket.
  const wasSeen = item.isShown || container !== undefined;
  if (wasSeen) reachFor(story, doer, item.center);
  else story.move(item, 0, { ...standingAt(story, item, doer.center, 0), position: doer.center, scale: 0 });
  story.sound('pluck');
  grasp(story, doer, item, wasSeen ? 0.24 : 0.35, container && { arc: 0.7 });
  story.wait(wasSeen ? 0.25 : 0.1);
}

/** Takes a held thing to a place, and leaves it there. */
export function putAt(story: Story, doer: Body, item: Body, place: Place, bond: Bond, host: Body): void {
  // Whoever stands behind a table puts things on it from there.
  const isAtIt =
    host === story.worktop &&
    gapOnFloor(doer.box, host.box) < 0.7 &&
    Math.abs(place.position[X] - doer.center[X]) < 2.4;
  if (!isAtIt) approach(story, doer, host, 0.15);
  if (bond === 'in' && host.keeps('hinge') === 'shut' && !affords(host.thing, 'slotted'))
    setState(story, host, 'open');
  // It is seen over a vessel before it is seen in it.
  const isLowered = bond === 'in' && isVessel(host);
  const over = isLowered
    ? add(place.position, [0, rimOf(host) + 0.25 - place.position[Y], 0])
    : place.position;
  if (isLowered)
    story.coverage.insert(story.now, [host, { box: item.boxAt({ ...place, position: over }) }], doer);
  reachFor(story, doer, add(over, [0, item.height * 0.6, 0]), isLowered ? 1.2 : 0.65);
  letGo(story, item);
  if (isLowered) story.move(item, 0.3, { ...place, position: over });
  if (isLowered) story.wait(0.35);
  story.attach(item, bond, host, 0.42, place, { arc: isLowered ? 0 : bond === 'in' ? 0.9 : 0.35 });
  story.sound('thud');
  story.gesture(item, 'thump', 0.3);
  story.wait(0.45);
}

/** Takes a small thing that is to be worked on to the table, if there is one and it is not there already. */
export function bringToTable(story: Story, doer: Body, item: Body): void {
  const table = story.worktop;
  if (!table || !hasHands(doer) || item.isLiving || item.base === table || !isPortable(item, doer)) return;
  story.coverage.favour(story.now, doer, [item, table]);
  pickUp(story, doer, item);
  const [place, support] = upon(story, item, table, 'on');
  putAt(story, doer, item, { ...place, yaw: item.figure.yaw }, 'on', support);
  approach(story, doer, item, 0.1);
}

/** Passes a held thing from hand to hand. */
export function handOver(story: Story, giver: Body, item: Body, taker: Body): void {
  if (!hasHands(taker) || story.guestsOf(taker, 'held').length > 1)
    story.meanwhile(() => freeHold(story, taker));
  approach(story, giver, taker, item.length * 0.9 + 0.15);
  face(story, taker, giver.center);
  const [from, to] = [giver.center, taker.center];
  const height = Math.min(from[Y], to[Y]) * 0.95;
  const meeting = (side: Side): Vec3 => [
    (from[X] + to[X]) / 2 + side * item.length * 0.2,
    height,
    (from[Z] + to[Z]) / 2 + 0.3,
  ];
  story.aim(taker, 'head', meeting(1), 1);
  reachFor(story, giver, meeting(sideOf(from, to)), 0.95);
  story.wait(0.1);
  reachFor(story, taker, meeting(sideOf(to, from)), 0.6);
  story.sound('pluck');
  grasp(story, taker, item, 0.25);
  story.wait(0.25);
}

function crownOf({ thing, actor }: Body): Fixing['socket'] {
  const head = thing.sockets?.head;
  return head ? { ...head, at: add(head.at, [0, (head.width ?? 0) * 0.18, 0]) } : topOf(actor);
}

/** What is not made to be worn is balanced on the head, or tied to another part. */
function stuckOn(wearer: Body, item: Body, part: BodyPart): Fixing {
  const box = boundsOf(item.thing);
  if (part === 'head') return { socket: crownOf(wearer), anchor: footOf(box), scale: (natural) => natural };
  const bone = { hand: wearer.thing.sockets?.hand, face: crownOf(wearer), mouth: crownOf(wearer) }[
    part as string
  ]?.bone;
  return {
    socket: { at: ownPartOf(wearer, part), bone },
    anchor: vectorOf((axis) => middle(box, axis)),
    scale: (natural) => natural * (wearer.thing.plan === 'biped' ? 0.6 : 1),
  };
}

/** Brings a garment, or a print, to where it is worn. */
export function fixOn(
  story: Story,
  wearer: Body,
  garment: Body,
  seconds: number,
  part: BodyPart = 'head',
): void {
  letGo(story, garment);
  // Only a hat comes down from above: a scarf would go through the face.
  const arc = seconds && (garment.thing.wornOn ?? part) === 'head' ? 0.7 : 0;
  const fixing = garment.thing.wornOn
    ? worn(wearer.actor, garment.actor, story.guestsOf(wearer, 'worn'))
    : stuckOn(wearer, garment, part);
  story.attach(garment, 'worn', wearer, seconds, placeBy(fixing, wearer, garment), { arc });
}

/** Turns a held thing in its holder's hand, so that its working end is ahead and `elevation` degrees above level. It returns the step that turns it back. */
export function pointHeld(story: Story, item: Body, elevation: number, seconds: number): () => void {
  const { place, thing } = item;
  const box = boundsOf(thing);
  const grip = thing.sockets?.grip?.at ?? vectorOf((axis) => middle(box, axis));
  const farEnd = vectorOf(
    (axis) => (grip[axis] > middle(box, axis) + span(box, axis) * 0.05 ? box.min : box.max)[axis],
  );
  const isLong = (axis: Axis): boolean => span(box, axis) > longestSide(box) * 0.45;
  const [x, y, z] = add(
    thing.sockets?.spout?.at ?? vectorOf((axis) => (isLong(axis) ? farEnd : grip)[axis]),
    grip,
    -1,
  );
  const isLengthwise = Math.abs(z) > Math.abs(x);
  const lean = Math.atan2(y, isLengthwise ? z : Math.abs(x)) / RADIANS_PER_DEGREE - elevation;
  const [pitch, yaw, roll] = isLengthwise
    ? [wrap(lean + 180, 360) - 180, 0, 0]
    : [0, x < 0 ? 90 : -90, x < 0 ? lean : -lean];
  const gripAt = (turn: Vec3): Vec3 => transformPoint(placementOf({ turn, scale: place.scale }), grip);
  const position = add(add(place.position, gripAt([0, place.yaw, 0])), gripAt([pitch, yaw, roll]), -1);
  if (!place.mount) return () => {};
  story.adjust(item, seconds, { position, yaw, tilt: [pitch, roll] });
  return () => story.adjust(item, seconds, { ...place, tilt: undefined });
}

import { affords } from '../../library/affordances.ts';
import { boundsOf } from '../../library/measure.ts';
import { add } from '../../library/modelling/placement.ts';
import type { Move, Place } from '../../screenplay/cues.ts';
import type { Action, Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { clamp, middle, span, X, Y, Z } from '../block/group.ts';
import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body, Bond } from './body.ts';
import { detour, distanceOnFloor, lengthOf, widened } from './paths.ts';
import {
  beside,
  FLOOR,
  freeSpot,
  GAP,
  gapOnFloor,
  hasFront,
  hovers,
  isVehicle,
  rangeOf,
  sideOf,
  solidsFor,
  standingAt,
  yawAtEase,
  yawToward,
  type Side,
} from './spots.ts';
import type { Story } from './story.ts';
import { acrossWaterline, isAfloat, isAirborne } from './waterline.ts';

/** In stage units a second. */
const SPEEDS: Partial<Record<Action, number>> = {
  walk: 3.1,
  run: 5.4,
  drive: 5.4,
  fly: 4.6,
  roll: 4.4,
  glide: 4.6,
};
const OTHER_SPEED = 3.6;
/** Further than this, whoever is not told how to go runs. */
const STROLL = 6.5;
const TRIP_SECONDS = { least: 0.4, most: 3 };
/** Pushed further than this from where it wants to stand, a body tries the other side. */
const MOST_ASIDE = 0.7;
const HOP_LENGTH = 2.2;
/** How far one reaches without getting up. */
const ACROSS_A_TABLE = 1.3;

export interface Manner {
  gait?: Action;
  /** Corners to go by, beside those that keep it clear of things. */
  via?: Vec3[];
  seconds?: number;
  leastSeconds?: number;
  ease?: Move['ease'];
  /** What it may touch on the way. */
  ignores?: Body;
  /** What it ends on or in. */
  ends?: [Bond, Body];
}

export const canFly = ({ thing }: Body): boolean =>
  thing.natural === 'fly' || (thing.plan === 'bird' && !affords(thing, 'earthbound'));

const isInWater = (story: Story, { position, aloft }: Place): boolean =>
  Boolean(aloft) && (position[Y] < 0 || story.setting === 'underwater');

/** How a body gets from where it is to a place, when it is not told or cannot do as it is told. */
export function gaitOf(story: Story, body: Body, place: Place, asked?: Action): Action {
  const { thing } = body;
  if (isInWater(story, place) && asked !== 'fly')
    return body.isLiving ? 'swim' : thing.natural === 'swim' ? 'swim' : 'sail';
  if (place.aloft || body.place.aloft)
    return isOneOf(thing.natural, ['swim', 'float']) || !hasFront(body) || (asked !== 'fly' && !canFly(body))
      ? thing.natural === 'swim'
        ? 'swim'
        : 'float'
      : 'fly';
  if (isVehicle(body) || affords(thing, 'surges')) return thing.plan === 'wheeled' ? 'drive' : 'glide';
  if (!body.isLiving && story.guestsOf(body, 'on', 'riding').length > 0) return 'glide';
  if (affords(thing, 'rolls')) return 'roll';
  if (thing.natural === 'spin') return 'spin';
  // A penguin slides on its belly.
  if (asked === 'glide' && affords(thing, 'earthbound')) return 'swim';
  if (isOneOf(asked, ['walk', 'run', 'glide', 'roll', 'swim', 'fly', 'jump'])) return asked!;
  // A toaster has no legs, so it hops.
  if (!body.isLiving) return 'jump';
  return distanceOnFloor(body.place.position, place.position) > STROLL ? 'run' : 'walk';
}

/** Has a body keep up what its place calls for: wingbeats in the air, strokes in the water, and nothing on land. */
export function settle(story: Story, body: Body): void {
  const motion = body.place.aloft && !body.place.mount ? gaitOf(story, body, body.place) : undefined;
  if (motion !== body.keeps('stance')) body.keep('stance', story.now, motion && { kind: 'play', motion });
  body.keep('eyes', story.now);
}

/** Mud splashes in its own colour. A birdbath, which can be empty, is not the colour of its water. */
export const splashColorOf = (pool?: Body): Hex | undefined =>
  pool?.thing.motions?.empty ? undefined : pool?.thing.coat?.[0];

/** The squash, the dust or the splash of coming down. */
export function touchDown(story: Story, body: Body): void {
  const { box, place, host } = body;
  const isWet =
    isInWater(story, place) ||
    (host !== undefined &&
      (affords(host.thing, 'liquid') || (body.bond === 'in' && affords(host.thing, 'drinkable'))));
  const at: Vec3 = [middle(box, X), Math.max(0.1, box.min[Y]), box.max[Z]];
  if (isWet) story.puff('water', at, Math.min(1.4, body.length * 0.55), { color: splashColorOf(host) });
  else if (!place.aloft && !host) story.puff('dust', at, Math.min(0.8, body.length * 0.25));
  if (!place.aloft) story.gesture(body, 'thump', 0.35);
  if (isWet || !place.aloft) story.sound(isWet ? 'splash' : 'thud');
}

function arrive(
  story: Story,
  body: Body,
  seconds: number,
  place: Place,
  manner: Partial<Move>,
  ends?: Manner['ends'],
): void {
  if (ends) story.attach(body, ends[0], ends[1], seconds, place, manner);
  else story.move(body, seconds, place, manner);
}

/** Crouches, springs and lands. */
export function leap(
  story: Story,
  body: Body,
  place: Place,
  height = 0.9,
  ends?: Manner['ends'],
  turns?: Vec3,
): void {
  const from = body.freePlace.position;
  const to = place.mount ? ends![1].center : place.position;
  const arc = height + Math.abs(to[Y] - from[Y]) * 0.4;
  const seconds = clamp(0.48 + arc * 0.16 + distanceOnFloor(from, to) * 0.05, 0.55, 1.35);
  body.keep('bearing', story.now);
  story.gesture(body, 'crouch', 0.24);
  story.wait(0.2);
  story.sound('boing');
  body.keep('stance', story.now);
  story.pose(body, 'leap', seconds - 0.2, { blend: 0.14 });
  const steers = hasFront(body) && !place.mount && Math.abs(to[X] - from[X]) > 1 && !turns;
  arrive(story, body, seconds, place, { arc, ease: 'steady', steers, turns }, ends);
  touchDown(story, body);
  settle(story, body);
  story.wait(0.15);
}

/** Comes toward us from under what shelters it, still lying, by a share of the way. */
export function wriggleOut(story: Story, body: Body, share: number): void {
  const [x, y, z] = body.place.position;
  const clear = body.shelter!.box.max[Z] + body.length * 0.3;
  story.move(body, 0.6 + share * 0.8, {
    ...body.place,
    position: [x + share * 0.6, y, z + (clear - z) * share],
  });
  if (share === 1) body.shelter = undefined;
}

/** Has a body stand up, and come down or out of whatever it is on or in. A rider stays on, unless `dismounts`. */
export function rouse(story: Story, body: Body, toward?: Vec3, dismounts = false): void {
  const { host, bond } = body;
  if (body.shelter) wriggleOut(story, body, 1);
  body.keep('bearing', story.now);
  if (host && (dismounts || bond !== 'riding' || !isMount(host))) return alight(story, body, host, toward);
  if (body.place.tilt && !host && (hasFront(body) || dismounts))
    story.move(
      body,
      0.4,
      freeSpot(story, body, { ...body.place, tilt: undefined, yaw: yawAtEase(body, 1) }),
      { arc: 0.4 },
    );
  if (!isOneOf(body.keeps('stance'), ['sit', 'sleep', 'kneel']) || host) return;
  settle(story, body);
  if (body.keeps('mood') === 'sleepy') body.keep('mood', story.now);
  story.wait(0.35);
}

/** Has a body that is in the water, and can leave it, get out. */
export function comeAshore(story: Story, body: Body): void {
  if (!body.isLiving) return;
  if (body.host && affords(body.host.thing, 'liquid')) return rouse(story, body);
  if (body.host || !story.shore || !isAfloat(body)) return;
  const bank = standingAt(story, body, acrossWaterline(body, 'land'), yawAtEase(body, -1));
  const edge = standingAt(story, body, acrossWaterline(body, 'water'), yawToward(body, -1));
  if (edge.position[X] < body.place.position[X] - 0.5) travel(story, body, edge);
  // Whoever has legs wades out.
  if (!body.thing.legLength) return leap(story, body, freeSpot(story, body, bank), 1.2);
  story.puff('water', add(body.center, [0, -body.height * 0.2, 0.4]), 0.8, {}, 0.8);
  body.keep('stance', story.now);
  story.move(body, 1.3, freeSpot(story, body, bank), { gait: 'walk', steers: true });
}

/** Whether it carries a rider about, as a chair does not. */
export const isMount = (body: Body): boolean =>
  body.isLiving ||
  isVehicle(body) ||
  (body.thing.riderAction !== undefined && body.actor.thing.category !== 'furniture');

/** The point at which one goes into or comes out of something that has no open inside. */
export const doorwayOf = ({ box }: Body): Vec3 => [
  middle(box, X),
  box.min[Y],
  box.max[Z] - span(box, Z) * 0.22,
];

/** The side of a host that has more room before the next thing, or before the edge of the floor. */
function freerSide(story: Story, host: Body, body: Body): Side {
  const others = solidsFor(story, body).filter((other) => other !== host);
  const roomOn = (side: Side): number =>
    Math.min(
      FLOOR.right - side * host.center[X],
      ...others.map(({ center }) => (center[X] - host.center[X]) * side).filter((gap) => gap > 0),
    );
  return roomOn(1) >= Math.min(roomOn(-1), host.length + body.length) ? 1 : -1;
}

function alight(story: Story, body: Body, host: Body, toward?: Vec3): void {
  const side = toward ? sideOf(toward, host.base.center) : freerSide(story, host.base, body);
  const spot = freeSpot(story, body, { ...beside(story, body, host.base, side), yaw: yawAtEase(body, side) });
  for (const slot of ['hand', 'other hand'] as const) if (body.bond === 'held') host.keep(slot, story.now);
  if (host.keeps('hinge') === 'shut' && body.bond === 'in') {
    host.keep('hinge', story.now, { kind: 'pose', motion: 'open', blend: 0.35 });
    story.wait(0.3);
  }
  if (body.thing.plan === 'biped' && body.keeps('stance') === 'sit' && !isMount(host)) {
    const { box, center } = body;
    const ahead = standingAt(
      story,
      body,
      [center[X], 0, host.box.max[Z] + span(box, Z) * 0.45],
      yawAtEase(body, side),
    );
    body.keep('stance', story.now);
    return story.move(body, 0.55, freeSpot(story, body, ahead), { arc: 0.2 });
  }
  if (body.thing.plan === 'wheeled' && body.bond === 'in' && isA(host.actor, 'building')) {
    const door = standingAt(story, body, [host.center[X], 0, host.box.max[Z] + body.length * 0.4], 0);
    const place = freeSpot(story, body, { ...spot, position: [spot.position[X], 0, door.position[Z]] });
    story.adjust(body, 0.25, { yaw: side * 20, scale: body.size });
    return story.move(body, 1.8, place, { via: [door.position], gait: 'drive', steers: true });
  }
  if (body.isShown && !canFly(body) && !hovers(story, body)) return leap(story, body, spot, 0.6);
  if (!body.isShown && host.height > body.height) {
    const [x, , z] = doorwayOf(host);
    const step = standingAt(
      story,
      body,
      [x + side * 0.5, 0, host.box.max[Z] + body.length * 0.35],
      yawAtEase(body, side),
    );
    story.move(body, 0, { ...step, position: [x, step.position[Y], z], scale: 0 });
    story.move(body, 0.6, freeSpot(story, body, step, host), {
      gait: gaitOf(story, body, step),
      ease: 'steady',
    });
    if (!toward)
      travel(
        story,
        body,
        freeSpot(story, body, { ...spot, position: add(spot.position, [side * 0.6, 0, 0.6]) }),
      );
  } else {
    story.move(body, 0.8, spot, { arc: 1.6, gait: canFly(body) ? 'fly' : undefined });
  }
  settle(story, body);
}

/** The corners of a body's way to a place, clear of what stands about. */
function wayTo(story: Story, body: Body, place: Place, { via = [], ignores }: Manner): Vec3[] {
  const stops = [body.place.position, ...via, place.position];
  const lowest = Math.min(...stops.map((stop) => stop[Y]));
  const margin = Math.min(span(boundsOf(body.thing), X) * body.size * 0.5, 1.1) + 0.2;
  const boxes = solidsFor(story, body)
    .filter(
      (other) =>
        other !== ignores &&
        other !== body.hitched &&
        other.box.max[Y] > lowest + 0.1 &&
        other.box.min[Y] < lowest + body.height,
    )
    .map(({ box }) => widened(box, margin, stops));
  return stops
    .slice(1)
    .flatMap((stop, index) => [...detour(stops[index]!, stop, boxes), stop])
    .slice(0, -1);
}

/** A bottle that has fallen rolls on its side. */
function trundle(story: Story, body: Body, { position }: Place, { seconds = 1.3, ease }: Manner): void {
  story.move(body, seconds, { ...body.place, position, yaw: 55 }, { turns: [0, 2, 0], ease });
}

/** Goes to a place in one move, in its own way or as it is told. */
export function travel(story: Story, body: Body, place: Place, manner: Manner = {}): void {
  if (body.isFallen && !hasFront(body) && !place.aloft && !manner.ends)
    return trundle(story, body, place, manner);
  const gait = gaitOf(story, body, place, manner.gait);
  const via = wayTo(story, body, place, manner);
  const start = body.place.position;
  const length = lengthOf([start, ...via, place.position]);
  const seconds =
    manner.seconds ??
    clamp(
      length / (SPEEDS[gait] ?? OTHER_SPEED),
      manner.leastSeconds ?? TRIP_SECONDS.least,
      TRIP_SECONDS.most,
    );
  body.cameFrom = start;
  body.keep('bearing', story.now);
  if (gait === 'jump') return hop(story, body, [start, ...via], place, manner.ends);
  const side = sideOf(place.position, start);
  const { hitched } = body;
  if (hitched?.isShown && !hitched.host) {
    const position = add(place.position, [-side * (body.length + hitched.length) * 0.52, 0, 0]);
    const behind = standingAt(story, hitched, position, yawToward(hitched, side));
    story.meanwhile(() => travel(story, hitched, behind, { seconds, ignores: body }));
  }
  const spins = Math.max(1, Math.round(length / (Math.PI * body.height * (body.isLiving ? 0.6 : 1))));
  const motion: Partial<Move> =
    gait === 'roll'
      ? { turns: [0, 0, -side * spins], ease: manner.ease ?? 'out' }
      : { gait, steers: hasFront(body) && length > 0.7, ease: manner.ease };

  if (gait === 'glide' && !place.aloft && !isVehicle(body))
    story.puff(
      'air',
      add(start, [0, 0.2, 0.5]),
      0.9,
      { toward: add(place.position, [-side * body.length * 0.4, 0.2, 0.5]) },
      seconds - 0.3,
    );
  const isTakeOff = gait === 'fly' && !place.aloft && !body.place.aloft;
  arrive(
    story,
    body,
    seconds,
    place,
    { ...motion, ...(via.length > 0 && { via }), ...(isTakeOff && { arc: 1.6 }) },
    manner.ends,
  );
  settle(story, body);
}

function hop(story: Story, body: Body, corners: Vec3[], place: Place, ends?: Manner['ends']): void {
  const stops = [...corners.slice(1), place.position].flatMap((to, index) => {
    const from = corners[index]!;
    const count = Math.max(1, Math.round(distanceOnFloor(from, to) / HOP_LENGTH));
    return Array.from({ length: count }, (_, step) => add(from, add(to, from, -1), (step + 1) / count));
  });
  for (const position of stops.slice(0, -1)) {
    if (isAfloat(body)) touchDown(story, body);
    story.gesture(body, 'thump', 0.2);
    story.pose(body, 'leap', 0.22, { blend: 0.1 });
    const yaw = yawToward(body, sideOf(position, body.place.position));
    story.move(
      body,
      0.38,
      { ...place, position: [position[X], corners[0]![Y], position[Z]], yaw },
      { arc: 0.8, ease: 'steady' },
    );
  }
  leap(story, body, place, 0.8, ends);
}

/** Turns a body toward a point, if it has a front and is free to turn. */
export function face(story: Story, body: Body, point: Vec3): void {
  const yaw = yawToward(body, sideOf(point, body.center));
  const isFree = !body.place.mount && !body.place.tilt && body.keeps('stance') !== 'sleep';
  if (isFree && hasFront(body) && Math.abs(yaw - body.yaw) > 12) story.adjust(body, 0.25, { yaw });
}

/** Shows a body's face again, without waiting for it. */
export function turnToUs(story: Story, body: Body): void {
  const isFree = hasFront(body) && !body.place.mount && !body.place.tilt && body.keeps('stance') !== 'sleep';
  if (isFree) story.meanwhile(() => story.adjust(body, 0.3, { yaw: yawAtEase(body, body.yaw < 0 ? -1 : 1) }));
}

/** Where a body would stand to reach a target: on the nearer side, unless another has that already. */
function spotBy(story: Story, mover: Body, target: Body, gap: number, asked?: Side): Place {
  const isFlying =
    hovers(story, mover) ||
    ((canFly(mover) || isAirborne(mover)) && (target.box.min[Y] > mover.height || target.box.min[Y] < -0.05));
  const near = asked ?? sideOf(mover.center, target.center);
  const options = (asked ? [near] : [near, -near as Side]).map((side) => {
    const wanted = beside(story, mover, target, side, gap, isFlying);
    const spot = freeSpot(story, mover, wanted, target.base);
    const isOffStage = Math.abs(spot.position[X]) > FLOOR.right + 1;
    return { spot, isGood: !isOffStage && distanceOnFloor(spot.position, wanted.position) < MOST_ASIDE };
  });
  const { spot } = options.find(({ isGood }) => isGood) ?? options[0]!;
  if (!story.shore || isFlying || !mover.isShown) return spot;
  // One reaches from the bank for what is in the water, and from the water for what is on the bank.
  const [x, , z] = spot.position;
  return standingAt(story, mover, [clamp(x, ...rangeOf(story, mover, Infinity)), 0, z], spot.yaw, false);
}

/** Whether a body is on its feet on the same piece of furniture as another. */
export const sharesTop = (body: Body, other?: Body): boolean =>
  body.bond === 'on' &&
  body.host === other?.host &&
  body.host!.thing.category === 'furniture' &&
  !body.keeps('stance');

const isOutOfReach = (mover: Body, target: Body): boolean =>
  mover.thing.plan === 'quadruped' &&
  target.bond === 'on' &&
  (target.host!.thing.category === 'furniture' || affords(target.host!.thing, 'stepped')) &&
  target.box.min[Y] > mover.box.min[Y] + mover.height * 0.62;

/** Brings a doer within reach of a target, and the camera close to the two. */
export function approach(
  story: Story,
  doer: Body,
  target: Body,
  gap = GAP,
  manner: Manner & { side?: Side } = {},
): void {
  if (target.restsOn(doer)) return;
  target.base.isVisited = true;
  const mover = doer.host && doer.bond === 'riding' && isMount(doer.host) ? doer.bearer : doer;
  const spot = spotBy(story, mover, target, gap, manner.side);
  const isAtTable =
    gap < GAP &&
    mover.keeps('stance') === 'sit' &&
    (target.base === story.worktop || (!target.isLiving && target.height > mover.height * 0.4)) &&
    gapOnFloor(mover.box, target.box) < ACROSS_A_TABLE;
  const isOnAStep =
    mover.bond === 'on' &&
    !mover.keeps('stance') &&
    target.box.max[Y] > mover.box.min[Y] + mover.height * 0.3 &&
    gapOnFloor(mover.base.box, target.base.box) < ACROSS_A_TABLE;
  const isWithinReach =
    mover.host !== undefined && (mover.base === target.base || isAtTable || (gap < GAP && isOnAStep));
  const isNear =
    mover.isShown &&
    !mover.place.tilt &&
    distanceOnFloor(mover.freePlace.position, spot.position) < (mover.host ? 1.6 : 0.35);
  if (isNear && !mover.host && hasFront(mover)) story.adjust(mover, 0.2, { yaw: spot.yaw });
  else if (sharesTop(mover, target) && hasFront(mover) && gap < GAP) {
    const side = sideOf(mover.center, target.center);
    const x = target.center[X] + side * ((span(target.box, X) + mover.length * 0.8) / 2 + gap);
    const position: Vec3 = [x, mover.place.position[Y], target.center[Z]];
    story.adjust(mover, 0.6, { position, yaw: yawToward(mover, -side as Side) }, { gait: 'walk' });
  } else if (isWithinReach || isNear) face(story, mover, target.center);
  else if (isOutOfReach(mover, target)) {
    // A cat gets up on the table to reach what is on it.
    approach(story, mover, target.base, 0.35, { side: sideOf(mover.center, target.center) });
    const side = sideOf(mover.center, target.center);
    const [x, , z] = target.center;
    const position: Vec3 = [x + side * (target.length + mover.length) * 0.42, target.box.min[Y], z];
    leap(story, mover, { position, yaw: yawToward(mover, -side as Side), scale: mover.size }, 0.6, [
      'on',
      target.host!,
    ]);
  } else {
    rouse(story, mover, target.center);
    travel(story, mover, spotBy(story, mover, target, gap, manner.side), manner);
  }
  if (gap < GAP && doer.isLiving) story.coverage.closeIn(story.now, doer, target);
}

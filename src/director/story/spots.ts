import { affords } from '../../library/affordances.ts';
import { WATERLINE } from '../../library/islands.ts';
import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Bounds } from '../../library/model.ts';
import { add, RADIANS_PER_DEGREE } from '../../library/modelling/placement.ts';
import type { Place } from '../../screenplay/cues.ts';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import { topOf } from '../block/mounting.ts';
import { clamp, middle, reachOf, span, X, Y, Z } from '../block/group.ts';
import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import { bedIn, isVessel, rimOf } from './hollows.ts';
import type { Story } from './story.ts';
import { acrossWaterline, isAfloat } from './waterline.ts';

export type Side = -1 | 1;

/** The floor that a story may use. It runs a little past the acting area, which worlds leave clear with room to spare. */
export const FLOOR = {
  right: ACTING_AREA.halfWidth + 0.6,
  back: ACTING_AREA.centerZ - ACTING_AREA.halfDepth - 0.6,
  front: ACTING_AREA.centerZ + ACTING_AREA.halfDepth + 0.6,
  /** Where the action mostly is. */
  lane: ACTING_AREA.centerZ + 1,
};

/** Actors turn this far toward each other, and no further, so that their faces are seen. */
const FACING_YAW = 58;
/** Past this, toward either side, it is time to turn round. */
const LAST_RUN_UP = 3;
export const GAP = 0.3;
const FLYING_HEIGHT = 2.6;
const SKY_METRES = 3;
/** How much further than the floor the water off a shore is clear. */
const OPEN_WATER = 2.5;
/** The share of a body's height that is under water. */
const DRAUGHT = { living: 0.35, hull: 0.1, buried: 0.55 };

export const sideOf = (point: Vec3, of: Vec3): Side => (point[X] <= of[X] ? -1 : 1);

export const summitOf = ({ center, box }: Body): Vec3 => [center[X], box.max[Y], center[Z]];

export const isVehicle = ({ actor, thing }: Body): boolean =>
  isA(actor, 'vehicle') || thing.plan === 'wheeled';

/** Whether it has a front that it turns to things. A picture with no depth keeps its face to the camera. */
export const hasFront = (body: Body): boolean => !body.thing.flat && (body.isLiving || isVehicle(body));

/** The yaw at which a body is turned toward one side. */
export function yawToward(body: Body, side: Side): number {
  if (!hasFront(body)) return body.place.mount ? body.figure.yaw : body.place.yaw;
  return side * (isVehicle(body) ? 72 : body.thing.plan === 'biped' ? FACING_YAW : FACING_YAW + 6);
}

/** The yaw at which a body that has gone toward one side shows its face again. */
export const yawAtEase = (body: Body, side: Side): number =>
  hasFront(body) && body.thing.plan === 'biped'
    ? side * 28
    : yawToward(body, side) * (body.isLiving ? 0.8 : 1);

/** Whether a body keeps off the floor where nothing holds it up. */
export function hovers({ setting }: Story, { thing, isFood }: Body): boolean {
  // A rocket stands on its fins.
  if (isFood || (thing.category === 'vehicle' && thing.bones?.flame && setting === 'land')) return false;
  if (thing.natural === 'swim')
    return setting !== 'water' && (thing.plan === 'fish' || setting === 'underwater');
  return (
    thing.natural === 'float' ||
    (thing.natural === 'fly' &&
      (thing.plan !== 'bird' || isOneOf(setting, ['air', 'space'])) &&
      thing.category !== 'vehicle')
  );
}

/** The share of the usual height at which a body hovers. A cloud or a moon is overhead. */
const loftOf = ({ thing, actor }: Body): number =>
  thing.natural === 'swim' ? 0.5 : isA(actor, 'object') && thing.metres > SKY_METRES ? 1.5 : 0.75;

/** A body at its own size on whatever is at a point: land or water or, for one that hovers, air. */
export function standingAt(
  story: Story,
  body: Body,
  [x, , z]: Vec3,
  yaw: number,
  isFlying = hovers(story, body),
): Place {
  const ground = story.groundAt([x, 0, z]);
  const place = { yaw, scale: body.size, squash: body.place.squash };
  if (isFlying)
    return {
      ...place,
      position: [x, (ground ?? 0) + FLYING_HEIGHT * loftOf(body), z],
      aloft: true,
    };
  if (ground !== undefined) return { ...place, position: [x, ground, z] };
  return {
    ...place,
    position: [x, -body.height * DRAUGHT[body.isLiving ? 'living' : 'hull'], z],
    aloft: true,
  };
}

const isFlatOnFloor = (body: Body): boolean =>
  body.isTrace ||
  affords(body.thing, 'liquid') ||
  span(body.box, Y) < 0.45 ||
  body.keeps('ruin') !== undefined;

/** What a body cannot walk through. */
export const solidsFor = ({ bodies, worktop }: Story, body: Body): Body[] =>
  [...new Set([...bodies, ...(worktop ? [worktop] : [])])].filter(
    (other) => other !== body && other.isShown && !other.host && !isFlatOnFloor(other),
  );

const overlap = (a: Bounds, b: Bounds): boolean =>
  [X, Y, Z].every((axis) => a.min[axis] < b.max[axis] - 0.12 && b.min[axis] < a.max[axis] - 0.12);

/** The nearest place to the one wanted that nothing else takes. It tries forward first, where it will be seen. */
export function freeSpot(story: Story, body: Body, wanted: Place, ignored?: Body): Place {
  const taken = solidsFor(story, body)
    .filter((other) => other !== ignored)
    .map(({ box }) => box);
  const box = body.boxAt(wanted);
  const isFree = (by: Vec3): boolean =>
    !taken.some((other) => overlap({ min: add(box.min, by), max: add(box.max, by) }, other));
  const isOnFloor = ([x, , z]: Vec3): boolean =>
    Math.abs(x) <= Math.max(FLOOR.right, Math.abs(wanted.position[X])) &&
    z >= FLOOR.back &&
    z <= FLOOR.front &&
    story.groundAt([x, 0, z]) === story.groundAt(wanted.position);
  if (isFree([0, 0, 0])) return wanted;
  for (let distance = 0.4; distance < 9; distance += 0.4) {
    for (const degrees of [90, -90, 45, -45, 0, 135, -135, 180]) {
      const by: Vec3 = [
        Math.sin(degrees * RADIANS_PER_DEGREE) * distance,
        0,
        Math.cos(degrees * RADIANS_PER_DEGREE) * distance,
      ];
      if (isOnFloor(add(wanted.position, by)) && isFree(by))
        return { ...wanted, position: add(wanted.position, by) };
    }
  }
  return wanted;
}

/** Across a low table from us, and a little to one side of something on it, so that both face and hands are seen. */
function behindTable(story: Story, body: Body, item: Body, side: Side): Place {
  const yaw = -side * 34;
  const own = body.boxAt(standingAt(story, body, [0, 0, 0], yaw));
  const x = item.center[X] + side * (span(item.box, X) / 2 + span(own, X) * 0.28);
  return standingAt(story, body, [x, 0, item.base.box.min[Z] - own.max[Z] + 0.1], yaw);
}

/** Next to an anchor on one side, and turned to it. */
export function beside(
  story: Story,
  body: Body,
  anchor: Body,
  side: Side,
  gap = GAP,
  isFlying?: boolean,
): Place {
  const target = anchor.center;
  const table = anchor.base;
  const isAtWork =
    gap < 0.5 &&
    body.thing.plan === 'biped' &&
    isA(table.actor, 'furniture') &&
    span(table.box, Y) < body.height * 0.45;
  if (isAtWork && anchor !== table && !anchor.isLiving) return behindTable(story, body, anchor, side);
  // A wall or a board is worked on from before it, and not from its end.
  const isWide = affords(anchor.thing, 'upright') && span(anchor.box, X) > body.length * 1.3;
  if (isWide && gap < GAP && gap > 0 && body.isLiving && !isFlying) {
    const [x, z] = [target[X] + side * (body.length * 0.35 + 0.5), anchor.box.max[Z] + body.length * 0.2];
    return standingAt(story, body, [x, 0, z], yawToward(body, -side as Side) * 1.5);
  }
  // To come into contact, it goes under whatever overhangs.
  const box = gap < GAP && !anchor.host && !isFlying ? anchor.boxBelow(body.height * 0.62) : anchor.base.box;
  const place = standingAt(story, body, [0, 0, 0], yawToward(body, -side as Side), isFlying);
  const own = body.boxAt(place);
  const x = side < 0 ? box.min[X] - gap - own.max[X] : box.max[X] + gap - own.min[X];
  // Beside something deep, it keeps to the front, where it is seen.
  const z = anchor.host ? target[Z] : Math.max(target[Z], box.max[Z] - span(own, Z) * 0.9);
  const spot = standingAt(story, body, [x, 0, z], place.yaw, isFlying);
  if (!(isFlying ?? hovers(story, body))) return spot;
  return { ...spot, position: [x, Math.max(0.4, target[Y] - body.height * 0.4), z] };
}

/** In front of an anchor or behind it. One behind stands a little aside, so that it is not wholly hidden. */
export function inDepth(story: Story, body: Body, anchor: Body, toward: Side): Place {
  const { box } = anchor.base;
  const side = sideOf(body.center, anchor.center);
  const yaw = yawAtEase(body, -side as Side);
  const own = body.boxAt(standingAt(story, body, [0, 0, 0], yaw));
  const z = toward > 0 ? box.max[Z] + GAP - own.min[Z] : box.min[Z] - GAP - own.max[Z];
  const isHidden =
    toward < 0 ? span(box, Y) > body.height * 0.8 : span(box, Y) < body.height && span(box, X) < span(own, X);
  story.coverage.needsDepth = true;
  return standingAt(
    story,
    body,
    [middle(box, X) + (isHidden ? side * span(toward < 0 ? box : own, X) * 0.38 : 0), 0, z],
    yaw,
  );
}

export function under(story: Story, body: Body, anchor: Body): Place {
  const { box } = anchor;
  const yaw = yawAtEase(body, sideOf(anchor.center, body.center));
  const { spout } = anchor.thing.sockets ?? {};
  if (spout && !body.isLiving) return standingAt(story, body, anchor.pointOf(spout.at), yaw, false);
  // A tree has a trunk in the middle of it.
  const aside = isA(anchor.actor, 'furniture') ? 0 : sideOf(body.center, anchor.center) * span(box, X) * 0.24;
  return standingAt(
    story,
    body,
    [middle(box, X) + aside, 0, middle(box, Z) + span(box, Z) * (aside ? 0.3 : 0.22)],
    yaw,
    false,
  );
}

export function above(body: Body, { box }: Body): Place {
  const yaw = yawAtEase(body, 1);
  return { position: [middle(box, X), box.max[Y] + 0.6, middle(box, Z)], yaw, scale: body.size, aloft: true };
}

/** Squarely on top of another, as in a stack. */
export function atop(body: Body, host: Body): Place {
  const { box, yaw, thing } = host;
  // Nothing rests on a cup's steam.
  const solid = thing.parts.filter(({ name }) => name !== 'steam');
  const top = solid.length < thing.parts.length ? host.pointOf(boundsOfParts(solid).max)[Y] : box.max[Y];
  return {
    position: [middle(box, X), top, middle(box, Z)],
    yaw,
    scale: body.size,
    squash: body.place.squash,
  };
}

/** The place on or in a host, and the body that it then rests on: what finds no room beside the rest goes on top of them. */
export function upon(story: Story, body: Body, host: Body, bond: 'on' | 'in'): [Place, Body] {
  if (affords(host.thing, 'upright') && !body.isLiving && bond === 'on') {
    const { min, max } = boundsOf(host.thing);
    const position = add(host.pointOf([0, (min[Y] + max[Y]) * 0.55, max[Z]]), [0, -body.height / 2, 0.12]);
    return [{ position, yaw: host.yaw, scale: body.size, aloft: true }, host];
  }
  const socket =
    ((bond === 'in' || isA(host.actor, 'plant')) && host.thing.sockets?.inside) || topOf(host.actor);
  const isBedded = bond === 'in' && !body.isLiving && host.thing.sockets?.inside;
  const [x, y, z] = isBedded ? bedIn(host, body) : host.pointOf(socket.at);
  const yaw = yawAtEase(body, x > 2 ? -1 : 1);
  const place: Place = { position: [x, y, z], yaw, scale: body.size, squash: body.place.squash };
  if (affords(host.thing, 'rail') && !body.isLiving) {
    // What lies flat by itself hangs straight down.
    const depth = span(boundsOf(body.thing), Z) * body.size;
    const isLimp = body.height < depth * 0.4;
    const drop = isLimp ? (depth + body.height) / 2 : body.height * 1.1;
    Object.assign(place, {
      position: [x, Math.max(0, host.box.max[Y] - drop), z + 0.3],
      aloft: true,
      ...(isLimp && { yaw: 0, tilt: [90, 0] }),
    });
  }
  if (affords(host.thing, 'liquid') && !affords(host.thing, 'shallow'))
    Object.assign(place, { position: [x, y - body.height * DRAUGHT.living, z], aloft: true });
  if (affords(host.thing, 'sunken') && bond === 'in' && (body.isLiving || affords(body.thing, 'bounces')))
    place.position = [x, y - body.height * DRAUGHT.buried, z];
  // Whoever jumps into a cup is in it up to the waist.
  if (bond === 'in' && body.isLiving && isVessel(host))
    place.position = [x, clamp(rimOf(host) - body.height * DRAUGHT.buried, host.box.min[Y], y), z];
  const guests = story.guestsOf(host, bond).filter((guest) => guest !== body && guest.isShown);
  const width = reachOf(boundsOf(body.thing), X) * 2 * body.size;
  const room =
    Math.max((socket.width ?? 0) * host.scale, span(host.box, X) * (isA(host.actor, 'plant') ? 0.3 : 0.7)) -
    (isBedded ? Math.min(width, span(host.box, X) * 0.6) : 0);
  const shift = Math.ceil(guests.length / 2) * width * (guests.length % 2 ? -1 : 1);
  const isFull = bond === 'on' && guests.length > 0 && Math.abs(shift) > room / 2;
  if (isFull && !body.isLiving && !guests[0]!.isLiving) return upon(story, body, guests[0]!, 'on');
  // Nobody stands on a vase: they squeeze in beside it, on the side that they came from.
  const aside = isFull ? sideOf(body.center, [x, y, z]) * Math.max(room * 0.3, width * 0.5) : undefined;
  const across = aside ?? clamp(shift, -room / 2, room / 2);
  return [
    { ...place, position: add(place.position, [across, bond === 'in' ? guests.length * 0.08 : 0, 0]) },
    host,
  ];
}

/** The side that a body is turned to or, if there is little room left there, the other. */
export function roomySide(body: Body): Side {
  const ahead = hasFront(body) ? (body.yaw < 0 ? -1 : 1) : (body.heading ?? 1);
  if (isAfloat(body) && Math.abs(body.center[X]) < FLOOR.right - 1) return ahead;
  return body.center[X] * ahead > (body.hitched ? FLOOR.right - 2.5 : LAST_RUN_UP) ? (-ahead as Side) : ahead;
}

/** The shortest way between two boxes, seen from above. */
export const gapOnFloor = (a: Bounds, b: Bounds): number =>
  Math.hypot(...[X, Z].map((axis) => Math.max(0, a.min[axis] - b.max[axis], b.min[axis] - a.max[axis])));

/** How far each way a body may go. On a shore, whoever goes by itself keeps to the land or the water that it is in. */
export function rangeOf({ shore }: Story, body: Body, edge: number): [left: number, right: number] {
  if (!shore || !hasFront(body) || body.freePlace.position[Y] > FLYING_HEIGHT / 2) return [-edge, edge];
  return isAfloat(body)
    ? [WATERLINE + body.length * 0.5, edge + OPEN_WATER]
    : [-edge, acrossWaterline(body, 'land')[X]];
}

/** A point `distance` to one side of a body, as far as the floor goes. */
export function along(story: Story, body: Body, side: Side, distance: number): Vec3 {
  const [x, y, z] = body.freePlace.position;
  const edge = Math.max(3, FLOOR.right - body.length * 0.45);
  const [left, right] = rangeOf(story, body, edge);
  return [clamp(x + side * distance, Math.min(left, x), Math.max(right, x)), y, z];
}

/** The point of a target's near side that a doer's blow lands on. */
export function contactOn(target: Body, doer: Body): Vec3 {
  const { center } = target;
  const box = target.boxBelow(doer.box.max[Y] * 0.8);
  const isBefore = affords(target.thing, 'upright') && doer.center[Z] > box.max[Z];
  if (isBefore) return [center[X], doer.center[Y] + 0.2, box.max[Z]];
  const x = sideOf(doer.center, center) < 0 ? box.min[X] : box.max[X];
  return [
    (x * 3 + center[X]) / 4,
    clamp(doer.center[Y], box.min[Y] + 0.2, box.max[Y]),
    Math.max(center[Z], doer.center[Z]),
  ];
}

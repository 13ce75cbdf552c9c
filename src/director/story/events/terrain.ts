import { affords } from '../../../library/affordances.ts';
import { WATERLINE } from '../../../library/islands.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Move, Place } from '../../../screenplay/cues.ts';
import type { Action, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { clamp, X, Y } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import { lengthOf } from '../paths.ts';
import { freeSpot, hasFront, sideOf, standingAt, yawAtEase, type Side } from '../spots.ts';
import type { Crossing, Story } from '../story.ts';
import { gaitOf, leap, rouse, settle, touchDown, travel } from '../travel.ts';
import { FOOTHILL, hasBrink } from '../ways.ts';

/** A point of a way on stage, and whether it is reached by a leap. */
interface Stop {
  point: Vec3;
  isLeapt: boolean;
}

/** In stage units a second. */
const SPEED = { uphill: 2.6, other: 3.8 };
/** The share of a slope by which one leans: whoever stands upright hardly does. */
const LEAN = { upright: 0.2, other: 1 };
const ALONG_TERRAIN = ['up', 'onto', 'down', 'off', 'over', 'across', 'through'] as const;
const RUN_OUT = 1.2;
const FLIGHT = { length: 4.5, height: 1.4 };

const isUp = (point: Vec3, land: Body): boolean => point[Y] > land.box.min[Y] + FOOTHILL;

function stopsOf(land: Body, toward: Side): Stop[] {
  const stretches = land.thing.way!.map((stretch) => stretch.map((point) => land.pointOf(point)));
  const isBackward = sideOf(stretches.at(-1)!.at(-1)!, stretches[0]![0]!) !== toward;
  const ordered = isBackward ? stretches.map((stretch) => stretch.toReversed()).reverse() : stretches;
  return ordered.flatMap((stretch, rank) =>
    stretch.map((point, index) => ({ point, isLeapt: rank > 0 && index === 0 })),
  );
}

/** The way that a body goes along terrain: on as it is facing or, for a way down, where there is one. */
function headingOn(body: Body, land: Body, where?: Where): Side {
  if (hasBrink(land)) {
    const rise = sideOf(land.pointOf(land.thing.way!.at(-1)!.at(-1)!), land.center);
    return where === 'down' ? (-rise as Side) : rise;
  }
  if (body.host !== land) return sideOf(land.center, body.center);
  return where === 'back' || where === 'left' ? -1 : where === 'right' ? 1 : body.yaw < 0 ? -1 : 1;
}

function placeAt(body: Body, point: Vec3, toward: Side): Place {
  const isWet = point[Y] < -FOOTHILL;
  const position: Vec3 = isWet ? [point[X], -body.height * 0.4, point[2]] : point;
  return { position, yaw: yawAtEase(body, toward), scale: body.size, aloft: isWet || undefined };
}

/** Goes along an unbroken run of points. */
function cover(story: Story, body: Body, land: Body, points: Vec3[], toward: Side, asked?: Action): void {
  const places = points.map((point) => placeAt(body, point, toward));
  const [place, start] = [places.at(-1)!, body.place.position];
  const via = places.slice(0, -1).map(({ position }) => position);
  const length = lengthOf([start, ...via, place.position]);
  const rise = place.position[Y] - start[Y];
  const wet = places.find(({ aloft }) => aloft);
  const gait = gaitOf(story, body, wet ?? { ...place, position: start }, asked);
  const seconds = clamp(length / SPEED[rise > 0.5 && gait === 'walk' ? 'uphill' : 'other'], 0.4, 2.8);
  const rolls = gait === 'roll' || (gait === 'jump' && !body.isLiving);
  const manner: Partial<Move> = rolls
    ? { turns: [0, 0, -toward * Math.ceil(length / (Math.PI * body.height))], ease: 'steady', leans: 0 }
    : {
        gait: gait === 'jump' ? 'run' : gait,
        steers: hasFront(body) || body.thing.riderAction !== undefined,
        leans: wet ? 0 : LEAN[body.thing.plan === 'biped' ? 'upright' : 'other'],
      };
  if (wet) story.sound('splash');
  for (const { position } of places.filter(({ aloft }) => aloft))
    story.puff('water', position, 1.1, {}, seconds);
  if (isUp(place.position, land)) story.attach(body, 'on', land, seconds, place, { ...manner, via });
  else story.move(body, seconds, place, { ...manner, via });
}

function follow(story: Story, body: Body, land: Body, stops: Stop[], toward: Side, gait?: Action): void {
  const gap = stops.findIndex(({ isLeapt }) => isLeapt);
  const run = stops.slice(0, gap < 0 ? undefined : gap).map(({ point }) => point);
  if (run.length > 0) cover(story, body, land, run, toward, gap < 0 ? gait : 'run');
  if (gap < 0) return;
  const { point } = stops[gap]!;
  leap(story, body, placeAt(body, point, toward), 1.1, isUp(point, land) ? ['on', land] : undefined);
  follow(story, body, land, stops.slice(gap + 1), toward, gait);
}

/** Goes up, down or across terrain, from wherever a body is on it or from its near foot. */
export function traverse(story: Story, body: Body, land: Body, where?: Where, gait?: Action): void {
  const toward = headingOn(body, land, where);
  const stops = stopsOf(land, toward);
  const [first, last] = [stops[0]!.point, stops.at(-1)!.point];
  story.coverage.needsDepth ||= land.height < 1;
  if (body.host !== land) {
    rouse(story, body, first, true);
    const foot = placeAt(body, first, toward);
    if (isUp(first, land)) leap(story, body, foot, 0.9, ['on', land]);
    else travel(story, body, foot, { gait: gait === 'run' ? gait : undefined, ignores: land, ease: 'in' });
  }
  if (body.place.mount || body.place.tilt) story.adjust(body, 0.2, { ...body.freePlace, tilt: undefined });
  const top = land.pointOf(land.thing.sockets!.top!.at);
  const isAhead = (point: Vec3, of: Vec3): boolean => (point[X] - of[X]) * toward > 0.05;
  const ahead = stops.filter(({ point }) => isAhead(point, body.place.position));
  const staysUp = isOneOf(where, ['up', 'onto']);
  // Whoever is up there already leaves no room on the very top.
  const others = story.guestsOf(land, 'on').filter((other) => other !== body).length;
  const rest = add(top, [-toward * others * body.length * 0.45, 0, 0]);
  const way = staysUp ? ahead.filter(({ point }) => !isAhead(point, rest)) : ahead;
  if (gait === 'jump' && affords(land.thing, 'liquid') && !staysUp)
    return leap(story, body, placeAt(body, last, toward), 1.7);
  if (!staysUp && !isUp(last, land)) {
    const x = Math.min(last[X] + toward * RUN_OUT, story.shore ? Math.max(WATERLINE, last[X]) : Infinity);
    const beyond = placeAt(body, [x, land.box.min[Y], last[2]], toward);
    way.push({ point: freeSpot(story, body, beyond, land).position, isLeapt: false });
  }
  follow(story, body, land, way, toward, gait === 'climb' ? 'walk' : gait);
  settle(story, body);
}

/** Flies on from the end of a way that ends in the air, and comes down on the floor beyond. */
function launchFrom(story: Story, body: Body, land: Body): void {
  const toward = headingOn(body, land);
  const point = add(body.place.position, [toward * FLIGHT.length, 0, 0]);
  const place = standingAt(story, body, point, yawAtEase(body, toward), false);
  story.sound('whoosh');
  story.pose(body, 'leap', 0.9);
  story.move(body, 1.15, freeSpot(story, body, place, land), {
    arc: FLIGHT.height + land.height * 0.4,
    ease: 'steady',
  });
  touchDown(story, body);
  settle(story, body);
}

export const crossTerrain: Crossing = (story, body, land, { where, anchor, gait }) => {
  if (land !== anchor) {
    const leapsOff = hasBrink(land) && where !== 'down';
    traverse(story, body, land, leapsOff ? 'over' : 'down', gait);
    if (leapsOff && !anchor) launchFrom(story, body, land);
    return !anchor;
  }
  if (!isOneOf(where, ALONG_TERRAIN) || (where === 'onto' && affords(land.thing, 'liquid'))) return false;
  traverse(story, body, land, where, gait);
  if (hasBrink(land) && isOneOf(where, ['over', 'across', 'off'])) launchFrom(story, body, land);
  return true;
};

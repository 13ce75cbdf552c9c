import { affords } from '../../../library/affordances.ts';
import type { Action } from '../../../screenplay/screenplay.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { X, Y } from '../../block/group.ts';
import { isA } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import { destinationOf, isEnclosed, isLowOver, type Destination } from '../destinations.ts';
import { holds, letGo, setDown } from '../hands.ts';
import {
  along,
  beside,
  freeSpot,
  gapOnFloor,
  hasFront,
  hovers,
  isVehicle,
  roomySide,
  sideOf,
  standingAt,
  yawAtEase,
  yawToward,
  type Side,
} from '../spots.ts';
import { hasPose, isIn, setState } from '../states.ts';
import type { Story } from '../story.ts';
import {
  canFly,
  comeAshore,
  doorwayOf,
  isMount,
  leap,
  rouse,
  sharesTop,
  touchDown,
  travel,
} from '../travel.ts';
import { isAfloat, isAirborne } from '../waterline.ts';
import { isTerrain, type Route } from '../ways.ts';
import { board } from './board.ts';
import { resize } from './resize.ts';
import {
  climb,
  climbDown,
  crawlUnder,
  emerge,
  enter,
  goOnTop,
  jumpAt,
  plunge,
  slideOff,
  walkAlongTop,
} from './passages.ts';
import { bounceDown } from './stairs.ts';

/** A rise or a drop that cannot be walked. */
export const STEP = 0.45;
const LEAST_RUN_UP = 1.6;
/** A trip that is told of must last long enough to be seen. */
const LEAST_TRIP_SECONDS = 1.1;
const SEEING_OFF_SECONDS = 0.8;
const ON_A_TOP = [undefined, 'to', 'round', 'past', 'beside', 'behind', 'front'] as const;

/** What moves when a body goes somewhere: its mount, the bubble that it is in, or else itself. */
export function vehicleOf(body: Body): Body {
  const { host, bond } = body;
  if (host && bond === 'in' && (affords(host.thing, 'buoyant') || isVehicle(host))) return host;
  return bond === 'riding' && isMount(host!) ? body.bearer : body;
}

/** Whether to get on a thing is to ride it. A bird only perches on a cow, and a turtle only lies on a log. */
function isRidden(story: Story, doer: Body, host: Body): boolean {
  const perches = host.isLiving && (canFly(doer) || hovers(story, doer));
  const carries = isMount(host) && (host.isLiving || isVehicle(host) || host.thing.riderAction !== 'sit');
  const isRoomy = host.thing.riderAction === 'glide' || host.length > doer.length * 0.8;
  return doer.isLiving && carries && !perches && !host.restsOn(doer) && isRoomy;
}

const isCrossedOnTop = (doer: Body, { thing, length }: Body): boolean =>
  thing.sockets?.top !== undefined &&
  (length > doer.length * 1.2 || doer.host?.thing === thing) &&
  !affords(thing, 'passable');

/** Whether what goes under it is lost to sight, as under a rock. */
const isSolidToTheGround = (body: Body): boolean =>
  isA(body.actor, 'object') &&
  body.headroom < 0.1 &&
  !body.place.aloft &&
  !body.host &&
  !body.thing.sockets?.grip &&
  !body.thing.sockets?.spout;

function goesByAir(story: Story, body: Body, { where, gait }: Route): boolean {
  if (isOneOf(gait, ['fly', 'launch']) || hovers(story, body) || body.thing.natural === 'float') return true;
  if (isAirborne(body) && isOneOf(gait, [undefined, 'glide']) && where !== 'down') return true;
  return canFly(body) && !isOneOf(gait, ['walk', 'run', 'jump', 'swim', 'climb']) && where !== 'under';
}

/** Gets off or out of a host, and says whether the body then flies on. */
function leave(story: Story, body: Body, host: Body, { where, gait }: Route): boolean {
  const fliesOn = gait === 'fly' && where !== 'down';
  if (affords(host.thing, 'stepped') && !fliesOn) bounceDown(story, body, host);
  else if (gait === 'climb' && body.bond === 'on' && body.box.min[Y] > STEP * 2) climbDown(story, body, host);
  else if (gait === 'glide' && body.isShown) slideOff(story, body, host);
  else if (gait === 'jump' && body.bond === 'riding')
    leap(
      story,
      body,
      freeSpot(story, body, { ...beside(story, body, host, 1, 0.8), yaw: yawAtEase(body, 1) }),
      1.3,
    );
  else if (fliesOn && body.bond === 'in') emerge(story, body, host);
  else if (!fliesOn || body.place.mount) rouse(story, body, undefined, true);
  return fliesOn;
}

/** Covers the way to a destination without flying: by a climb, a jump or a walk. */
function goByLand(story: Story, body: Body, destination: Destination, route: Route): void {
  const { where, anchor, gait, flourish } = route;
  const { place, ends } = destination;
  if (flourish && place.scale > 0 && !isAfloat(body))
    return plunge(story, body, destination, flourish, anchor);
  const rise = place.position[Y] - body.freePlace.position[Y];
  const isWater = anchor !== undefined && affords(anchor.thing, 'liquid');
  if (anchor && ends) {
    const creeps =
      gait === 'walk' && ends[0] === 'on' && body.isLiving && !isOneOf(body.thing.plan, ['biped', 'bird']);
    const isSteep =
      gait === 'climb' || creeps || affords(anchor.thing, 'stepped') || rise > body.height * 1.3;
    const isAJump =
      Math.abs(rise) > STEP || (ends[0] === 'in' && !isA(anchor.actor, 'building')) || gait === 'jump';
    if (isSteep && rise > STEP && gait !== 'jump') return climb(story, body, anchor, destination);
    if (isAJump && !(isWater && (isVehicle(body) || isOneOf(gait, ['walk', 'glide']))))
      return jumpAt(story, body, anchor, destination, false, gait);
  }
  if (anchor && !isWater && isOneOf(where, ['over', 'across']))
    return jumpAt(story, body, anchor, destination, true, gait);
  const changesElement =
    !isWater &&
    Boolean(place.aloft) !== Boolean(body.place.aloft) &&
    Math.min(place.position[Y], body.place.position[Y]) < 0;
  if (changesElement && story.shore && !body.host && !isAfloat(body) && hasFront(body))
    travel(story, body, destinationOf(story, body, 'to', undefined).place, {
      gait: gait === 'glide' ? gait : undefined,
    });
  if (body.host || changesElement)
    return leap(story, body, place, isOneOf(gait, ['walk', 'swim', 'glide']) ? 0.3 : 1.2, ends);
  travel(story, body, place, { ...destination, gait, leastSeconds: LEAST_TRIP_SECONDS });
  if (ends && affords(ends[1].thing, 'liquid')) touchDown(story, body);
}

function setOut(story: Story, body: Body, route: Route): void {
  const { anchor, gait } = route;
  const isFlying = goesByAir(story, body, route);
  const isDoorway =
    anchor && affords(anchor.thing, 'passable') && isOneOf(route.where, ['across', 'into', 'past']);
  const where = isDoorway ? 'through' : route.where;
  const aim = (): Destination => destinationOf(story, body, where, anchor, isFlying);
  const leapsFromPerch =
    body.isShown &&
    body.host !== undefined &&
    (isFlying || (gait === 'jump' && where !== 'away') || aim().ends !== undefined);
  letGo(story, body);
  if (!body.isShown && body.host && (isFlying || where === 'up')) emerge(story, body, body.host);
  if (isVehicle(body) && isIn(body, 'open') && body.thing.plan === 'wheeled') setState(story, body, 'shut');
  if (!leapsFromPerch) rouse(story, body, anchor?.center);
  else if (body.place.mount) story.move(body, 0, body.freePlace);

  if (where === 'under' && anchor && !anchor.isLiving && anchor.height < body.height * 1.1)
    story.meanwhile(() => resize(story, anchor, (body.height * 1.5) / anchor.height, 0.5));
  if (where === 'through' && anchor && hasPose(anchor, 'open')) setState(story, anchor, 'open');
  const destination = aim();
  const { place, ends } = destination;
  if (where === 'away') story.coverage.seeOff(story.now + SEEING_OFF_SECONDS, body, place.position);
  if (anchor && ends && place.scale === 0 && isEnclosed(anchor) && anchor.height > body.height)
    return enter(story, body, anchor, destination, gait);
  if (where === 'under' && anchor && isSolidToTheGround(anchor) && body.isLiving)
    return enter(
      story,
      body,
      anchor,
      { place: { ...place, position: doorwayOf(anchor), scale: 0 }, ends: ['in', anchor] },
      gait,
    );
  if (where === 'under' && anchor && isLowOver(anchor, body)) return crawlUnder(story, body, anchor, place);
  if (!isFlying) return goByLand(story, body, destination, { ...route, where });
  travel(story, body, place, { ...destination, gait: 'fly', ease: gait === 'launch' ? 'in' : undefined });
}

/** Whether the whole of a route is over terrain, in which case the body has gone it. */
export function crossesTerrain(story: Story, body: Body, route: Route): boolean {
  const land = [route.anchor, body.host].find((each) => isTerrain(each));
  if (!land || isTerrain(body) || goesByAir(story, body, route)) return false;
  return story.crossTerrain!(story, body, land, route);
}

/** Where a path would lead if its anchor stood by itself, and not on a table that has to be gone round. */
function byItself(story: Story, body: Body, anchor: Body, where?: Where): Destination {
  const { host } = anchor;
  anchor.host = undefined;
  const destination = destinationOf(story, body, where, anchor, false);
  anchor.host = host;
  return destination;
}

/** Takes a body, or the mount that it rides, along a path: by whatever standing up, jumping down and going round that needs. */
export function goAlong(story: Story, doer: Body, route: Route): void {
  const { where, anchor, gait } = route;
  const { host } = doer;
  if (where === 'onto' && anchor && holds(doer, anchor)) setDown(story, anchor);
  if (
    where === 'out of' &&
    !anchor &&
    !host &&
    story.shore &&
    isAfloat(doer) &&
    !isOneOf(gait, ['jump', 'fly'])
  )
    return comeAshore(story, doer);
  if (anchor && sharesTop(doer, anchor) && isOneOf(where, ON_A_TOP) && !isOneOf(gait, ['fly', 'jump']))
    return goOnTop(story, doer, byItself(story, doer, anchor, where), gait);
  if (crossesTerrain(story, vehicleOf(doer), route)) return;
  // A rocket is ridden on its nose, but gone into by its foot.
  const hasCabin = where === 'into' && anchor?.thing.bones?.flame;
  if (anchor && isOneOf(where, ['onto', 'into']) && !hasCabin && isRidden(story, doer, anchor))
    return board(story, doer, anchor);
  if (anchor && where === 'across' && !isOneOf(gait, ['jump', 'fly']) && isCrossedOnTop(doer, anchor))
    return walkAlongTop(story, doer, anchor, gait);
  if (!host || !isOneOf(where, ['off', 'out of', 'down']) || !isOneOf(anchor, [undefined, host]))
    return setOut(story, vehicleOf(doer), route);
  if (leave(story, doer, host, route))
    setOut(story, doer, { where: doer.actor.count > 2 || route.staysNear ? 'up' : 'away', gait });
}

/** Goes one stage of a journey that has no goal, and leaves room for the rest. It says whether the journey is such a one. */
export function goAStage(
  story: Story,
  doer: Body,
  { where, anchor, gait }: Route,
  stagesAfter: number,
): boolean {
  const body = vehicleOf(doer);
  const isLevel =
    isOneOf(where, [undefined, 'across', 'right']) && isOneOf(gait, [undefined, 'walk', 'run', 'glide']);
  if (stagesAfter === 0 || anchor || !isLevel || body.host || body.place.aloft || !hasFront(body))
    return false;
  const side = where === 'right' ? 1 : roomySide(body);
  const room = Math.abs(along(story, body, side, Infinity)[X] - body.center[X]);
  const place = standingAt(
    story,
    body,
    along(story, body, side, room / (stagesAfter + 1)),
    yawToward(body, side),
  );
  rouse(story, body);
  travel(story, body, freeSpot(story, body, place), { gait, leastSeconds: 1.4, ease: 'steady' });
  return true;
}

/** With nowhere to go yet, a body goes part of the way to where it will go next. */
export function headFor(story: Story, body: Body, goal: Body, gait?: Action): void {
  const side = sideOf(goal.center, body.center);
  const way = gapOnFloor(body.box, goal.box);
  // With no room to get going, it goes off the other way first.
  const [toward, distance] =
    way < LEAST_RUN_UP ? [-side as Side, 2.5] : [side, way * (gait === 'run' ? 0.55 : 0.4)];
  rouse(story, body);
  const place = standingAt(story, body, along(story, body, toward, distance), yawAtEase(body, toward));
  travel(story, body, freeSpot(story, body, place), { gait, seconds: 1.3 });
}

import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, X, Y } from '../../block/group.ts';
import { isA } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed, Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { grasp, hasHands, holds, isPortable, letGo, ownPoint, pickUp, reachFor, setDown } from '../hands.ts';
import {
  along,
  contactOn,
  freeSpot,
  hasFront,
  isVehicle,
  roomySide,
  sideOf,
  standingAt,
  type Side,
} from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, isMount, leap, rouse, touchDown, travel } from '../travel.ts';
import { suffer } from './blows.ts';
import { flight } from './flight.ts';
import { goAlong } from './go-along.ts';
import { layHandOn } from './handle.ts';
import { walkAlongTop } from './passages.ts';
import { plummet } from './plummet.ts';
import { bearTogether, handsOn } from './shared-load.ts';

type Shift = Deed<VerbOf<'shift'>>;

/** Degrees. */
const LEAN = 24;
const SIDE_ON = 75;
const HAUL = { distance: 4, towed: 2.4, speed: 2.2, rope: 0.8 };

/** Pushes a load from behind or pulls it from in front, so that both go the same way together. */
function haul(story: Story, doer: Body, target: Body, deed: Shift): void {
  const { verb, to, where, partner } = deed;
  const isPush = verb.by === 'push';
  if (target.bond === 'held') setDown(story, target);
  const load = target.bond === 'riding' || (target.bond === 'in' && target.isLiving) ? target.base : target;
  const near = sideOf(doer.center, load.center);
  const side: Side = to
    ? sideOf(to.center, load.center)
    : where === 'left'
      ? -1
      : where === 'right' || (where === 'into' && story.shore)
        ? 1
        : isPush
          ? (-near as Side)
          : load.center[X] * near > 1
            ? roomySide(load)
            : near;
  const crew = partner ? [doer, partner] : [doer];
  story.together(crew, (body) =>
    approach(
      story,
      body,
      load,
      deed.beat.work ? HAUL.rope : hasHands(body) || !body.isLiving ? 0.02 : -0.45,
      {
        side: isPush ? (-side as Side) : side,
      },
    ),
  );
  if (load.host && load.host === to && where === 'across') {
    reachFor(story, doer, load.center);
    story.sound('scrape');
    return walkAlongTop(story, load, to, 'hold');
  }
  if (load.host || doer.bearer.host || (load.isLiving && isPush)) {
    handsOn(story, doer, 0.6);
    story.gesture(doer, 'lunge', 0.8);
    story.wait(0.4);
    story.sound('thud');
    return load.host ? plummet(story, load, where, to, side) : suffer(story, load, 'flinch', side);
  }
  const mover = doer.bearer;
  const destination =
    (to ?? (where === 'into' && story.shore)) ? destinationOf(story, load, where, to, false) : undefined;
  const goal =
    destination?.place.position ??
    freeSpot(
      story,
      load,
      { ...load.place, position: along(story, load, side, hasHands(mover) ? HAUL.distance : HAUL.towed) },
      mover,
    ).position;
  const by: Vec3 = [goal[X] - load.place.position[X], 0, goal[2] - load.place.position[2]];
  const seconds = clamp(Math.hypot(...by) / HAUL.speed, 0.9, 2.6);
  // An animal backs off with a thing in its mouth, and a cart or a machine turns round and tows.
  const isInMouth =
    !isPush && !hasHands(mover) && mover.isLiving && load.thing.plan !== 'wheeled' && !deed.beat.work;
  const tows = !isPush && !hasHands(mover) && !isInMouth;
  if (isInMouth) story.pose(mover, 'stoop', seconds + 0.4);
  if (tows) story.adjust(mover, 0.3, { yaw: -mover.yaw });
  else for (const body of crew) handsOn(story, body, seconds + 0.2);
  story.pose(mover, isPush || tows ? 'lean' : 'haul', seconds + 0.2);
  story.wait(0.25);
  story.sound('scrape');
  if (!isVehicle(load)) story.puff('dust', add(load.place.position, [by[X] / 2, 0.1, 0.6]), 0.6, {}, seconds);
  story.together([mover, ...crew.slice(1).filter(({ host }) => !host), load], (body) => {
    const gait = body.isLiving ? 'walk' : isVehicle(body) ? 'drive' : undefined;
    const turns: Vec3 | undefined = affords(body.thing, 'rolls') ? [0, 0, -side] : undefined;
    story.move(body, seconds, { ...body.place, position: add(body.place.position, by) }, { gait, turns });
  });
  if (destination?.ends ?? destination?.place.aloft) {
    if (destination.ends) story.attach(load, ...destination.ends, 0.4, destination.place, { arc: 0.4 });
    else
      for (const body of [mover, load])
        story.meanwhile(() =>
          story.move(body, 0.3, standingAt(story, body, body.place.position, body.yaw, false)),
        );
    touchDown(story, load);
  } else if (tows && !to) mover.hitched = load;
}

function lift(story: Story, doer: Body, load: Body): void {
  if (isPortable(load, doer) && (load.length < doer.length * 0.75 || load.thing.sockets?.grip)) {
    pickUp(story, doer, load);
    const isTwoHanded = load.place.mount?.bone === 'body';
    if (hasHands(doer))
      story.aim(doer, 'hand', ownPoint(doer, isTwoHanded ? 0.2 : 0.4, 0.85, 0.22), 1.1, true);
    else story.pose(doer, 'haul', 1.1);
    if (isTwoHanded) {
      const { position } = load.place;
      story.aim(doer, 'other hand', ownPoint(doer, -0.2, 0.85, 0.22), 1.1, true);
      story.adjust(load, 0.35, { position: add(position, [0, ownPoint(doer, 0, 0.5, 0)[Y], 0]) });
      story.wait(0.75);
      return story.adjust(load, 0.3, { position });
    }
    return story.wait(1.2);
  }
  approach(story, doer, load, 0);
  reachFor(story, doer, contactOn(load, doer), 0.5);
  handsOn(story, doer, 2.2, 0.6);
  const { place } = load;
  story.wait(0.3);
  story.sound('rise');
  story.move(load, 0.7, {
    ...load.freePlace,
    position: add(load.freePlace.position, [0, doer.height * 0.42, 0]),
    aloft: true,
  });
  story.wait(0.8);
  story.move(load, 0.4, place.mount ? load.freePlace : place, { ease: 'in' });
  touchDown(story, load);
}

function shake(story: Story, doer: Body, load: Body, ahead?: Body): void {
  if (isPortable(load, doer)) pickUp(story, doer, load);
  else layHandOn(story, doer, load);
  story.sound('scrape');
  story.pose(load, 'rattle', 1.3);
  if (!hasHands(doer)) story.pose(doer, 'refuse', 1.3);
  const { position, mount } = load.place;
  for (let stroke = 0; stroke < 8; stroke++) {
    const up = stroke % 2 ? 0 : 0.3;
    if (stroke % 2) story.puff('noise', add(load.center, [0, 0.3, 0.3]), Math.min(1.3, load.length));
    if (holds(doer, load)) story.aim(doer, 'hand', ownPoint(doer, 0.34, 0.42 + up, 0.25), 0.2, true);
    // An armful is not in the hand, and does not go with it.
    if (mount?.bone === 'body')
      story.adjust(load, 0.2, { position: add(position, [0, ownPoint(doer, 0, up, 0)[Y] * 0.6, 0]) });
    else story.wait(0.2);
  }
  // Fruit that is wanted next comes down.
  if (ahead?.host === load && isA(load.actor, 'plant'))
    story.together(story.guestsOf(load, 'on', 'in'), (fruit) => plummet(story, fruit, 'beside', doer));
}

/** Leans toward something, or to its roomier side. Whoever is alive then straightens up. */
function tilt(story: Story, body: Body, toward?: Body): void {
  const side = toward ? sideOf(toward.center, body.center) : roomySide(body);
  story.sound('creak');
  // A lorry tips its load out behind.
  story.adjust(
    body,
    1.1,
    isVehicle(body) ? { tilt: [-LEAN, 0] } : { yaw: body.place.yaw * 0.3, tilt: [0, -side * LEAN] },
  );
  story.wait(0.5);
  if (body.isLiving) story.adjust(body, 0.4, { tilt: undefined });
}

/** Faces the other way, or toward something. What is on wheels has to drive round to do so. */
function turnRound(story: Story, body: Body, { to, where }: Shift): void {
  const facing = body.yaw < 0 ? -1 : 1;
  const side = to
    ? sideOf(to.center, body.center)
    : where === 'left'
      ? -1
      : where === 'right'
        ? 1
        : (-facing as Side);
  if (body.isLiving || body.host) {
    story.adjust(body, 0.9, { yaw: side * SIDE_ON }, { gait: 'walk' });
    return story.wait(0.3);
  }
  const { position } = body.place;
  const place = {
    ...body.place,
    position: add(position, [-facing * 1.5, 0, 2]),
    yaw: -facing * SIDE_ON,
  };
  story.sound('scrape');
  travel(story, body, freeSpot(story, body, place), {
    via: [add(position, [facing * 2, 0, 0]), add(position, [facing * 2, 0, 2])],
    seconds: 1.7,
  });
}

function turnOver(story: Story, body: Body, by: 'spin' | 'turn' | 'flip', staysOver = false): void {
  story.sound('whoosh');
  if (by !== 'flip' || body.place.mount) {
    story.puff('air', body.center, body.length * 0.4, {}, 1.5);
    return story.adjust(body, 2, {}, { turns: [0, by === 'turn' || isVehicle(body) ? 1 : 2, 0] });
  }
  // What is on wheels ends with them in the air.
  if (isVehicle(body) && !body.host && staysOver) {
    story.adjust(body, 0.9, { tilt: [0, 180] }, { arc: 1.2 });
    return touchDown(story, body);
  }
  if (body.keeps('stance') === 'sleep') return story.adjust(body, 1.2, {}, { turns: [0, 0, 1] });
  leap(story, body, body.place, 1.9, body.host && [body.bond!, body.host], [-1, 0, 0]);
}

/** Goes sideways, hand over foot, with arms and legs spread. */
function cartwheel(story: Story, body: Body): void {
  rouse(story, body);
  const side = roomySide(body);
  story.adjust(body, 0.3, { yaw: 0 });
  story.pose(body, 'antic arms wide', 2.4);
  story.sound('whoosh');
  const place = freeSpot(story, body, { ...body.place, position: along(story, body, side, 4) });
  story.move(body, 2.2, place, { turns: [0, 0, -side], ease: 'steady' });
}

export const shift: Event<'shift'> = (story, deed) => {
  const { verb, doer, what, to, where, partner } = deed;
  const { by } = verb;
  const load = what ?? (verb.reflexive ? undefined : to);
  if (!doer || !load || load === doer || doer.restsOn(load)) {
    const body = load ?? doer;
    if (!body) return 'impossible';
    if (by === 'flip' && deed.staysUp && body.keeps('stance') !== 'sleep')
      return flight(story, body, body, { ...deed, where: 'up' }, 2);
    if (by === 'flip' && (to ?? where === 'into'))
      return goAlong(story, body, { where, anchor: to, gait: 'jump', flourish: 'somersault' });
    if (to?.isShown && body.base !== to && by !== 'tilt' && isOneOf(where, ['into', 'onto', 'under']))
      goAlong(story, body, {
        where: where === 'into' && isA(to.actor, 'plant') ? 'onto' : where,
        anchor: to,
      });
    if (deed.beat.does === 'cartwheel' && !body.place.mount) return cartwheel(story, body);
    if (by === 'tilt' && to?.isShown && !body.host) approach(story, body, to, 0.2);
    if (by === 'tilt') return body.host && !body.isLiving ? undefined : tilt(story, body, to);
    if (by === 'turn' && (hasFront(body.bearer) || isMount(body.bearer)))
      return turnRound(story, body.bearer, deed);
    if (by === 'spin' && body.isLiving) rouse(story, body);
    if (by === 'spin' && where === 'up' && deed.staysUp && !body.place.aloft)
      goAlong(story, body, { where, gait: 'fly' });
    if (by === 'spin' || by === 'turn' || by === 'flip')
      return turnOver(story, body, by, deed.beat.does === 'turn over');
    if (by === 'shake') story.puff('noise', body.center, body.length * 0.6, {}, 1.1);
    if (by === 'shake' && body.isLiving) story.pose(body, 'refuse', 1.2);
    if (by === 'lift' && body.isLiving) story.play(body, 'cheer', 1.4);
    else story.pose(body, 'rattle', 1.2);
    story.wait(1.4);
    return by === 'shake' ? undefined : 'gesture';
  }
  if (by === 'shake') return shake(story, doer, load, deed.ahead);
  if (by === 'tilt') {
    approach(story, doer, load, 0.05);
    reachFor(story, doer, load.center, 1);
    return tilt(story, load, to);
  }
  const isRooted = affords(load.thing, 'rooted') && !load.isFallen && !isVehicle(doer);
  const isBent = isRooted && isA(load.actor, 'plant') && isOneOf(by, ['push', 'pull']);
  if (isBent) {
    layHandOn(story, doer, load);
    story.pose(doer, by === 'pull' ? 'haul' : 'lean', 1.5);
    return tilt(story, load, by === 'pull' ? doer : undefined);
  }
  if (isRooted) return layHandOn(story, doer, load);
  if (
    by === 'pull' &&
    load.freePlace.position[Y] > doer.height * 0.6 &&
    !load.host &&
    isPortable(load, doer)
  ) {
    story.pose(doer, 'haul', 1.6);
    story.aim(doer, 'hand', load.center, 1.4);
    story.wait(0.4);
    return grasp(story, doer, load, 1.3);
  }
  if (by === 'lift')
    return partner ? bearTogether(story, [doer, partner], load, 'lift') : lift(story, doer, load);
  if (by === 'push' || by === 'pull')
    return haul(story, doer, load, load === to ? { ...deed, to: undefined } : deed);
  if (by === 'flip' && isPortable(load, doer)) {
    pickUp(story, doer, load);
    story.gesture(doer, 'thump', 0.3);
    letGo(story, load);
    if (deed.staysUp || !isOneOf(where, [undefined, 'up'])) return flight(story, load, doer, deed, 2);
    story.sound('whoosh');
    story.aim(doer, 'head', add(load.center, [0, 3, 0]), 0.7);
    story.coverage.see({ min: load.center, max: add(load.center, [0, 2.6, 0]) });
    return grasp(story, doer, load, 1, { arc: 2.3, ease: 'steady', turns: [0, 0, 2] });
  }
  if (!holds(doer, load)) approach(story, doer, load, 0.05);
  reachFor(story, doer, load.center);
  turnOver(story, load, by);
};

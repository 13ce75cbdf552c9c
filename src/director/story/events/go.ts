import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { span, X, Y } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { isPortable, pickUp } from '../hands.ts';
import { along, freeSpot, isVehicle, roomySide, yawToward } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { canFly, isMount, leap, rouse, touchDown, travel } from '../travel.ts';
import { isAfloat } from '../waterline.ts';
import { board } from './board.ts';
import { remove } from './damage.ts';
import { isDangling, payOut, swing } from './dangle.ts';
import { fall } from './fall.ts';
import { goAlong, headFor, type Route } from './go-along.ts';
import { isTerrain } from './terrain.ts';

function launch(story: Story, body: Body, route: Route): void {
  const foot = add(body.freePlace.position, [0, 0.2, 0.4]);
  story.pose(body, 'shiver', 0.6);
  if (isVehicle(body)) story.puff('fire', foot, body.length * 0.3, {}, 0.9);
  story.puff('dust', foot, body.length * 0.55, {}, 1.1);
  story.sound('rise');
  story.wait(0.5);
  goAlong(story, body, route);
}

function swimLaps(story: Story, body: Body, pool: Body): void {
  const [, y, z] = body.place.position;
  for (const side of [1, -1] as const) {
    const x = pool.center[X] + side * Math.max(0.4, span(pool.box, X) / 2 - body.length * 0.5);
    story.puff('water', body.center, 0.7);
    story.adjust(
      body,
      1.3,
      { position: [x, y, z], yaw: yawToward(body, side) },
      { gait: 'swim', steers: true },
    );
  }
}

/** Ducks into what it is in, and pops its head out again. */
function peek(story: Story, body: Body, host: Body): void {
  const { place } = body;
  if (!body.isShown || place.mount) return rouse(story, body, undefined, true);
  story.adjust(body, 0.35, { squash: [0.85, Math.min(0.6, (host.height * 0.8) / body.height), 0.85] });
  story.wait(0.8);
  story.sound('boing');
  story.adjust(body, 0.4, { squash: place.squash }, { ease: 'spring' });
  story.pose(body, 'search', 1.2);
  story.wait(1.2);
}

/** Goes backward, still facing the way that it was. */
function backAway(story: Story, body: Body): void {
  rouse(story, body);
  const position = along(story, body, body.yaw < 0 ? 1 : -1, 3.5);
  const place = freeSpot(story, body, { ...body.place, position });
  story.move(body, 1.5, place, { gait: isVehicle(body) ? 'drive' : 'walk' });
}

export const go: Event<'go'> = (story, { verb, doer, what, to, from, where, tool, ahead }) => {
  // A launch with an object sends the object up.
  const body = verb.reflexive ? (what ?? doer) : (doer ?? what);
  if (!body) return 'impossible';
  const anchor =
    to ?? (what === body ? undefined : what) ?? (where === 'away' && !body.host ? from : undefined);
  const { gait } = verb;
  if (tool && !tool.isLiving && body.isLiving && isPortable(tool, body)) pickUp(story, body, tool);
  if (from && isOneOf(where, ['off', 'down']) && !body.restsOn(from) && from.isShown && !body.place.aloft)
    goAlong(story, body, { where: 'onto', anchor: from });
  if (isDangling(story, body) && verb.dangles) return swing(story, body, verb.dangles === 'swinging');
  if (isDangling(story, body) && !anchor && (gait === 'fall' || isOneOf(where, ['up', 'down', 'onto'])))
    return payOut(story, body, gait === 'fall' || where === 'down' ? 'down' : 'up');
  for (const line of isDangling(story, body) ? story.guestsOf(body, 'worn') : [])
    if (affords(line.thing, 'tethered')) remove(story, line, 0.15);
  if (verb.backward && !body.host && !anchor) return backAway(story, body);
  if (gait === 'jump' && isOneOf(where, ['left', 'right']) && !anchor && !body.host)
    return leap(
      story,
      body,
      freeSpot(story, body, { ...body.place, position: along(story, body, where === 'left' ? -1 : 1, 3.5) }),
      1.1,
    );
  const leaves = from !== undefined && !anchor && isOneOf(where, [undefined, 'down', 'off', 'out of']);
  const path = leaves
    ? isTerrain(body.bearer.host) && where === 'down'
      ? where
      : body.bearer.host || body.host
        ? 'off'
        : 'away'
    : (where ?? (anchor && gait === 'jump' && !anchor.isLiving ? 'onto' : undefined));
  const staysIn = body.host && affords(body.host.thing, 'liquid') && isOneOf(anchor, [undefined, body.host]);
  if (gait === 'swim' && staysIn && !isOneOf(path, ['away', 'off', 'out of']))
    return swimLaps(story, body, body.host!);
  if (gait === 'swim' && story.shore && !isAfloat(body) && !anchor && path !== 'into')
    goAlong(story, body, { where: 'into', gait });
  if (verb.peeks && body.host) return peek(story, body, body.host);
  // One leaf is not missed, but a tree whose leaves fall is left bare.
  if (from && body.actor.name === 'leaf' && body.actor.count > 1 && hasPose(from, 'empty'))
    story.meanwhile(() => setState(story, from, 'empty'));
  if (gait === 'fall') return fall(story, body, { where, anchor });
  if (gait === 'launch') return launch(story, body, { where: path, anchor, gait });
  if (gait === 'land' && !anchor && where !== 'into') {
    travel(story, body, destinationOf(story, body, 'down', undefined).place, { ease: 'out', seconds: 1.5 });
    return touchDown(story, body);
  }
  if (gait === 'jump' && !anchor && isOneOf(path, [undefined, 'up']) && !body.bearer.place.mount) {
    const jumper = body.bearer;
    for (const height of [1.2, 1.7])
      leap(story, jumper, jumper.place, height, jumper.host && [jumper.bond!, jumper.host]);
    return;
  }
  if (gait === 'jump' && path === 'out of' && body.place.position[Y] < 0 && !body.host)
    return leap(story, body, { ...body.place, position: along(story, body, roomySide(body), 4) }, 3);
  if (body.isHandInHand && !anchor && !path && !body.host) {
    // Side by side, they can only come toward us.
    const place = { ...body.place, position: add(body.place.position, [0, 0, 3]) };
    return story.move(body, 1.8, place, { gait: 'walk' });
  }
  const goal =
    ahead ??
    (path === 'to' && !anchor
      ? story.bodies.find((other) => other.isShown && other !== body && !other.host)
      : undefined);
  if (
    goal?.isShown &&
    !anchor &&
    isOneOf(path, [undefined, 'across', 'to']) &&
    !body.host &&
    !body.place.aloft &&
    gait !== 'fly'
  ) {
    return headFor(story, body, goal, gait);
  }
  const walksAnother = what?.isLiving && what !== body && !where && !to && isOneOf(gait, ['walk', 'run']);
  const party = [body, ...(walksAnother ? [what] : []), ...(tool?.isLiving ? [tool] : [])];
  const route = {
    where: path,
    anchor: walksAnother ? undefined : anchor,
    gait: gait === 'land' && !body.isLiving && !canFly(body) ? 'glide' : gait === 'land' ? 'fly' : gait,
    flourish: verb.goal && body.isLiving ? ('headfirst' as const) : undefined,
  };
  story.together(party, (each) => goAlong(story, each, route));
  if (gait === 'land') touchDown(story, body);
};

export const ride: Event<'ride'> = (story, { doer, what, to, where, ahead }) => {
  const rider = doer ?? what;
  if (!rider) return 'impossible';
  if (what && what !== rider && affords(what.thing, 'surges')) {
    rider.bearer.hitched = what;
    story.puff('water', rider.bearer.center, 1.2, {}, 1);
    return goAlong(story, rider, { where: where ?? 'right', anchor: to, gait: 'glide' });
  }
  const wasAboard = rider.bond === 'riding';
  if (what && what !== rider && rider.isLiving && !what.restsOn(rider)) board(story, rider, what);
  if (!wasAboard && !isMount(rider.bearer)) return;
  const isOnTheWay =
    ahead?.isShown && !to && isOneOf(where, [undefined, 'across']) && !ahead.restsOn(rider.bearer);
  if (isOnTheWay) headFor(story, rider.bearer, ahead);
  else goAlong(story, rider, { where, anchor: to });
};

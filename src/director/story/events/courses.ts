import { affords } from '../../../library/affordances.ts';
import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Place } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { span, X, Y, Z } from '../../block/group.ts';
import { isA } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { Deed, FamilyEvent } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import {
  along,
  freeSpot,
  gapOnFloor,
  hasFront,
  roomySide,
  sideOf,
  standingAt,
  yawAtEase,
  yawToward,
  type Side,
} from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach, gaitOf, leap, rouse, settle, touchDown, travel } from '../travel.ts';
import { isAfloat, isAirborne } from '../waterline.ts';
import { suffer } from './blows.ts';
import { plummet } from './plummet.ts';
import { assume } from './postures.ts';
import { goOverEdge, meet, slideAlong } from './tabletop.ts';
import { topOf } from '../../block/mounting.ts';

/** How low a flier comes before the beat in which it lands or strikes. */
const LOW_PASS = 1;
/** The way that is left for a charge. */
const RUN_UP = 1.7;

function comeLower(story: Story, body: Body, { ahead }: Deed): void {
  const side = ahead ? sideOf(ahead.center, body.center) : roomySide(body);
  const [x, , z] = along(story, body, side, ahead ? Math.abs(ahead.center[X] - body.center[X]) * 0.55 : 3);
  const tilt =
    hasFront(body) && body.thing.natural !== 'float' ? ([body.isLiving ? 30 : 10, 0] as const) : undefined;
  story.coverage.holdBack();
  story.move(
    body,
    1.7,
    { ...body.place, position: [x, LOW_PASS, z], yaw: yawToward(body, side), tilt },
    { gait: 'glide' },
  );
  story.meanwhile(() => story.adjust(body, 0.2, { tilt: undefined }));
}

function land(story: Story, body: Body): void {
  if (body.host) return plummet(story, body, undefined, undefined, 1);
  if (isAirborne(body)) {
    const side = roomySide(body);
    travel(
      story,
      body,
      standingAt(story, body, along(story, body, side, 2.5), yawToward(body, side), false),
      { seconds: 1.2, ease: 'steady' },
    );
    touchDown(story, body);
    return travel(
      story,
      body,
      { ...body.place, position: along(story, body, side, 2) },
      { seconds: 0.9, ease: 'out' },
    );
  }
  // The fall has brought it down already, so this is its bounce.
  story.adjust(body, 0.5, {}, { arc: body.isLiving ? 0.2 : 0.6, ease: 'steady' });
  touchDown(story, body);
}

/** Goes most of the way to what it will hit next, so that it need not back up to do so. */
function closeOn(story: Story, body: Body, target: Body, { verb }: Deed): void {
  const gait = verb.kind === 'go' ? verb.gait : 'roll';
  const side = sideOf(target.center, body.center);
  const position = along(story, body, side, Math.max(1, gapOnFloor(body.box, target.box) - RUN_UP));
  const isFlying = gait === 'fly' || isAirborne(body);
  const place = standingAt(story, body, position, yawToward(body, side), isFlying);
  rouse(story, body);
  travel(story, body, place, { gait, seconds: 1.5, ease: 'steady', ignores: target });
}

/** Hops on the way that a blow has sent it. */
function bounceBack(story: Story, body: Body): void {
  const side = body.heading ?? -1;
  for (const arc of [1, 0.45]) {
    const place = freeSpot(story, body, { ...body.place, position: along(story, body, side, arc + 0.3) });
    story.move(body, 0.4 + arc * 0.3, place, { arc, ease: 'steady' });
    story.sound('thud');
  }
}

/** A place on the way through a tunnel, some of its depths from the middle toward the side that is come from. */
function inTunnel(story: Story, body: Body, tunnel: Body, from: Side, depths: number): Place {
  const reach = span(boundsOf(tunnel.thing), Z) / 2 + (body.length * 0.5) / tunnel.scale;
  const mouth = tunnel.pointOf([0, 0, reach]);
  const toward = sideOf(mouth, tunnel.center) === from ? 1 : -1;
  return standingAt(
    story,
    body,
    tunnel.pointOf([0, 0, reach * toward * depths]),
    yawToward(body, -from as Side),
    false,
  );
}

function goInside(story: Story, body: Body, tunnel: Body, { verb }: Deed): void {
  const from = sideOf(body.center, tunnel.center);
  rouse(story, body);
  travel(story, body, inTunnel(story, body, tunnel, from, 1), {
    gait: verb.kind === 'go' ? verb.gait : undefined,
    ignores: tunnel,
  });
  const inside = inTunnel(story, body, tunnel, from, 0);
  story.coverage.holdBack();
  story.attach(
    body,
    'in',
    tunnel,
    0.9,
    { ...inside, scale: body.size * 0.7 },
    { gait: gaitOf(story, body, inside), steers: true, ease: 'steady' },
  );
  story.adjust(body, 0.15, { scale: 0 });
}

function comeOutBeyond(story: Story, body: Body, tunnel: Body): void {
  const from = body.yaw < 0 ? 1 : -1;
  const beyond = inTunnel(story, body, tunnel, from, -1);
  story.adjust(body, 0.15, { scale: body.size * 0.7 });
  story.move(body, 0.9, beyond, { gait: gaitOf(story, body, beyond), steers: true, ease: 'steady' });
  const onward = { ...beyond, position: add(beyond.position, [-from * body.length * 0.5, 0, 0.8]) };
  travel(story, body, freeSpot(story, body, onward), { ignores: tunnel, seconds: 0.9 });
}

/** Steps out from among reeds or bushes, which have hidden it. */
function stepOut(story: Story, body: Body, cover: Body): void {
  const start = standingAt(
    story,
    body,
    [cover.center[X] - 0.3, 0, cover.box.min[Z] - 0.2],
    yawToward(body, 1),
  );
  story.move(body, 0, { ...start, scale: 0 });
  story.pose(cover, 'shiver', 1.2);
  story.move(body, 0.3, start);
  const clear: Vec3 = [cover.box.max[X] + body.length * 0.7, 0, cover.center[Z] + 0.6];
  travel(story, body, freeSpot(story, body, standingAt(story, body, clear, yawAtEase(body, 1))), {
    ignores: cover,
    seconds: 1.8,
  });
}

/** Shoots straight up out of a toaster or a box, and comes down sticking out of it. */
function popUp(story: Story, body: Body, host: Body): void {
  if (hasPose(host, 'open')) setState(story, host, 'open');
  const rest: Place = {
    position: [host.center[X], host.box.max[Y] - body.height * 0.25, host.center[Z]],
    yaw: body.figure.yaw,
    scale: body.size,
    aloft: true,
  };
  story.attach(body, 'in', host, 0.15, rest);
  story.sound('boing');
  story.coverage.holdBack();
  story.coverage.see({ min: rest.position, max: add(rest.position, [0, body.height + 1.6, 0]) });
  story.adjust(body, 1.3, {}, { arc: 1.6, ease: 'steady' });
}

/** The shell rocks and parts, and the young one grows up between its halves. */
function hatch(story: Story, body: Body, egg: Body): void {
  story.pose(egg, 'rattle', 0.9);
  story.wait(1);
  const place = standingAt(story, body, add(egg.center, [0, 0, -0.2]), yawAtEase(body, 1), false);
  story.move(body, 0, { ...place, scale: 0 });
  story.meanwhile(() => suffer(story, egg, 'split', 1));
  story.move(body, 1.2, place, { ease: 'out' });
}

/** Sinks to the bottom of a vessel, or comes up to its brim. */
function bobIn(story: Story, body: Body, { box, center }: Body, rises: boolean): void {
  const y = rises ? box.max[Y] - body.height * 0.3 : box.min[Y] + 0.1;
  story.puff(rises ? 'water' : 'bubbles', [center[X], box.max[Y], center[Z]], 0.6, {}, 0.8);
  story.adjust(body, 1.4, {
    position: [center[X], y, center[Z]],
    aloft: true,
    scale: body.size * (rises ? 1 : 0.8),
  });
}

/** Lies down by a blanket, which comes up over all but its head. */
function snuggleUnder(story: Story, body: Body, blanket: Body): void {
  if (blanket.host === body)
    story.move(blanket, 0.3, standingAt(story, blanket, blanket.center, blanket.figure.yaw, false));
  approach(story, body, blanket, -0.3);
  assume(story, body, 'lie');
  const [x, , z] = body.center;
  const position: Vec3 = [
    x - Math.sign(body.yaw) * body.length * 0.15,
    body.box.min[Y] + body.height * 0.3,
    z,
  ];
  story.pose(body, 'shiver', 0.9);
  story.attach(
    blanket,
    'on',
    body,
    0.9,
    {
      position,
      yaw: 0,
      scale: (blanket.size * body.length * 0.8) / blanket.length,
      aloft: true,
      tilt: [25, 0],
    },
    { arc: 0.8 },
  );
  story.wait(0.5);
}

/** Skips over water, a little less high each time. */
function skim(story: Story, body: Body): void {
  story.coverage.holdBack();
  for (const arc of [1.2, 1, 0.6]) {
    story.adjust(
      body,
      0.6,
      { position: add(body.place.position, [arc * 1.4, 0, 0]) },
      { arc, ease: 'steady' },
    );
    touchDown(story, body);
  }
}

/** Creeps up one side of a rock and down the other. */
function clamberOver(story: Story, body: Body, rock: Body): void {
  approach(story, body, rock, -0.2);
  const { place } = destinationOf(story, body, 'past', rock);
  const via = [-0.3, 0, 0.3].map((share): Vec3 => [
    rock.center[X] + sideOf(rock.center, body.center) * share * span(rock.box, X),
    rock.box.max[Y] * (share ? 0.72 : 0.95),
    rock.center[Z] + span(rock.box, Z) * 0.2,
  ]);
  story.move(body, 2.8, place, { via, gait: 'walk', steers: true, leans: 0.8 });
  settle(story, body);
}

/** Stands on a chimney, and is drawn down it. */
function goDownChimney(story: Story, body: Body, house: Body): void {
  const position = house.pointOf((house.thing.sockets?.spout ?? topOf(house.actor)).at);
  leap(story, body, { position, yaw: 0, scale: body.size }, 0.7, ['on', house]);
  story.wait(0.3);
  story.coverage.holdBack();
  const sunk = (share: number): Vec3 => add(position, [0, -body.height * share, 0]);
  story.adjust(body, 1.1, { position: sunk(0.45), squash: [0.6, 1, 0.6], aloft: true });
  story.puff('smoke', position, 0.8, { color: '#55505a' }, 0.8);
  story.adjust(body, 0.8, { position: sunk(0.7), squash: [0.3, 0.7, 0.3] });
  story.attach(body, 'in', house, 0.1, { ...body.place, scale: 0 });
}

/** One stretch of a course that several beats tell between them, or a way that its kind would take too shortly. */
export const course: FamilyEvent = (story, deed, asUsual) => {
  const { verb, where, to } = deed;
  const body = deed.doer ?? deed.what;
  if (!body) return 'impossible';
  const { host } = body;
  const anchor = to ?? (deed.what === body ? undefined : deed.what);
  if (verb.kind === 'go' && verb.gait === 'land') {
    const isOwnWay = host
      ? body.isLiving || body.place.mount
      : body.place.aloft && !affords(body.thing, 'taxis');
    return isOwnWay ? asUsual(story, deed) : land(story, body);
  }
  if (host && anchor?.host === host && !body.place.mount && !anchor.place.mount)
    return meet(story, body, anchor, verb.kind === 'strike');
  if (deed.beat.does === 'go down the chimney' && anchor) return goDownChimney(story, body, anchor);
  if (verb.kind === 'strike') return asUsual(story, deed);
  if (anchor && affords(anchor.thing, 'covers')) return snuggleUnder(story, body, anchor);
  if (verb.kind === 'go' && verb.gait === 'jump' && isAfloat(body) && !host) return skim(story, body);
  if (where === 'back' && !host) return bounceBack(story, body);
  if (anchor && !host && isOneOf(where, [undefined, 'to'])) return closeOn(story, body, anchor, deed);
  if (where === 'down' && isAirborne(body)) return comeLower(story, body, deed);
  if (where === 'into' && anchor) return goInside(story, body, anchor, deed);
  if (where === 'over' && anchor && !host) return clamberOver(story, body, anchor);
  if (!host || body.place.mount || affords(host.thing, 'stepped')) return asUsual(story, deed);
  if (host.thing.way) return body.isLiving && !where ? slideAlong(story, body, 1, 0.8) : asUsual(story, deed);
  if (where === 'out of' && affords(host.thing, 'passable')) return comeOutBeyond(story, body, host);
  if (where === 'out of' && host.actor.name === 'egg') return hatch(story, body, host);
  if (where === 'out of')
    return (isA(host.actor, 'plant') || body.isLiving ? stepOut : popUp)(story, body, host);
  if (where === 'across' && anchor === host)
    return slideAlong(story, body, 1, deed.ahead?.host === host ? -0.1 : 0.9);
  if (isOneOf(where, ['up', 'down']) && body.bond === 'in') return bobIn(story, body, host, where === 'up');
  if (where === 'away' && body.bond === 'on')
    return slideAlong(story, body, sideOf(body.center, host.center), 0.9);
  if (where === 'off') return goOverEdge(story, body, deed);
  if (isOneOf(where, [undefined, 'left', 'right']))
    return slideAlong(story, body, where === 'left' ? -1 : 1, 0.55);
  return asUsual(story, deed);
};

import { affords } from '../../../library/affordances.ts';
import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Place } from '../../../screenplay/cues.ts';
import type { Action, Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, middle, span, X, Y, Z } from '../../block/group.ts';
import { isA } from '../../cast/scene.ts';
import type { Body } from '../body.ts';
import { destinationOf, type Destination } from '../destinations.ts';
import {
  above,
  freeSpot,
  gapOnFloor,
  hasFront,
  isVehicle,
  sideOf,
  standingAt,
  yawAtEase,
  yawToward,
} from '../spots.ts';
import { hasPose, isIn, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach, leap, settle, touchDown, travel } from '../travel.ts';
import { footOfStairs } from './stairs.ts';
import { lieUnder } from './postures.ts';

const FACING_AWAY = 130;
const LEAPING_RANGE = 1.4;
/** Degrees forward. */
const HEADFIRST = 125;

const isUnder = ({ center }: Body, { box }: Body): boolean =>
  [X, Z].every((axis) => center[axis] > box.min[axis] && center[axis] < box.max[axis]);

export function enter(
  story: Story,
  body: Body,
  host: Body,
  { place, ends }: Destination,
  gait?: Action,
): void {
  const { box } = host;
  const step = standingAt(
    story,
    body,
    [middle(box, X), 0, box.max[Z] + body.length * 0.3],
    yawAtEase(body, 1),
  );
  travel(story, body, step, { gait });
  const wasShut = hasPose(host, 'open') && !isIn(host, 'open');
  if (wasShut) setState(story, host, 'open');
  story.attach(body, 'in', ends![1], 0.6, place, {
    gait: body.isLiving ? 'walk' : undefined,
    steers: hasFront(body),
    ease: 'in',
  });
  if (wasShut) story.meanwhile(() => setState(story, host, 'shut'));
}

export function climb(story: Story, body: Body, host: Body, { place, ends }: Destination): void {
  if (affords(host.thing, 'stepped')) {
    const foot = host.pointOf([0, 0, boundsOf(host.thing).max[Z]]);
    travel(story, body, footOfStairs(story, body, host));
    const via: Vec3[] = [add(foot, [0, place.position[Y] * 0.22, 0])];
    return story.attach(body, ends![0], ends![1], 1.8, place, { via, gait: 'walk', steers: true });
  }
  const isLadder = !isA(host.actor, 'plant') && span(host.box, X) < body.height * 0.7;
  if (isLadder)
    travel(story, body, standingAt(story, body, [host.center[X], 0, host.box.max[Z] + 0.3], FACING_AWAY), {
      ignores: host,
    });
  else approach(story, body, host, -0.15);
  const [x, , z] = body.place.position;
  const seconds = clamp(place.position[Y] * 0.45, 0.8, 1.8);
  const top: Vec3 = [(x + place.position[X]) / 2, place.position[Y], (z + place.position[Z]) / 2];
  if (body.thing.plan === 'quadruped' && place.position[Y] < body.length * 0.8) {
    // A low rock is walked up.
    story.attach(body, ends![0], ends![1], 1.5, place, {
      via: [top],
      gait: 'walk',
      steers: true,
      leans: 0.8,
    });
    return settle(story, body);
  }
  story.play(body, 'walk', seconds);
  if (body.thing.plan === 'quadruped') {
    // It goes up head first, and scrambles over the top.
    const tilt = [-65, 0] as const;
    const near = x + sideOf(host.center, body.center) * body.length * 0.22;
    story.adjust(body, 0.25, { position: [near, 0, z], tilt });
    story.adjust(body, seconds, {
      position: [near, place.position[Y] * (isA(host.actor, 'plant') ? 0.4 : 0.75), z + 0.3],
      aloft: true,
      tilt,
    });
    story.attach(body, ends![0], ends![1], 0.6, place, { arc: 0.5 });
    return settle(story, body);
  }
  story.pose(body, 'leap', seconds, { upper: true });
  story.attach(body, ends![0], ends![1], seconds, place, { via: [[x, place.position[Y] * 0.8, z], top] });
  settle(story, body);
}

/** Lets itself down the side of what it is on, holding on. */
export function climbDown(story: Story, body: Body, host: Body): void {
  const { box } = host.base;
  const foot = standingAt(
    story,
    body,
    [box.max[X] * 0.3 + body.center[X] * 0.7 + body.length * 0.22, 0, box.max[Z] + 0.2],
    -FACING_AWAY * 0.6,
  );
  const tilt = body.thing.plan === 'biped' ? undefined : ([-60, 0] as const);
  const [x, , z] = foot.position;
  const hold = { ...foot, position: [x, body.box.min[Y] * 0.75, z] as const, aloft: true, tilt };
  body.keep('stance', story.now);
  story.play(body, 'walk', 1.9);
  story.pose(body, 'leap', 1.8, { upper: true });
  story.move(body, 0.5, hold);
  story.move(body, 1.4, { ...hold, position: [x, 0.1, z] }, { ease: 'steady' });
  story.move(body, 0.35, freeSpot(story, body, { ...foot, yaw: yawAtEase(body, 1) }));
  settle(story, body);
}

/** Goes to or round something that is on the same table, and stays up there. */
export function goOnTop(
  story: Story,
  body: Body,
  { place, via = [] }: Destination,
  gait: Action = 'walk',
): void {
  const { box } = body.host!;
  const onTop = ([x, , z]: Vec3): Vec3 => [
    clamp(x, box.min[X] + 0.2, box.max[X] - 0.2),
    body.place.position[Y],
    clamp(z, box.min[Z] + 0.3, box.max[Z] - 0.3),
  ];
  const manner = { via: via.map(onTop), gait, steers: hasFront(body) };
  story.adjust(body, via.length > 1 ? 2.8 : 1.3, { position: onTop(place.position), yaw: place.yaw }, manner);
}

/** Walks up to an obstacle, and jumps from there. */
export function jumpAt(
  story: Story,
  body: Body,
  anchor: Body,
  { place, ends }: Destination,
  clears: boolean,
  gait?: Action,
): void {
  const isInRange =
    !clears && gapOnFloor(body.box, anchor.base.box) < LEAPING_RANGE && !isUnder(body, anchor);
  if (!body.host && !isInRange)
    approach(story, body, anchor, clears ? 0.7 : 0.4, { gait: gait === 'jump' ? undefined : gait });
  leap(story, body, place, clears ? anchor.base.box.max[Y] + 0.6 : 0.9, ends);
}

/** Gets onto the near end of a table or a bridge, and goes to the other. */
export function walkAlongTop(story: Story, body: Body, host: Body, gait?: Action): void {
  const side = body.host === host ? 1 : sideOf(host.center, body.center);
  const { place, ends } = destinationOf(story, body, 'onto', host);
  const endAt = (toward: number): Place => ({
    ...place,
    yaw: yawToward(body, side),
    position: add(place.position, [toward * side * span(host.box, X) * 0.27, 0, 0]),
  });
  if (body.host !== host) jumpAt(story, body, host, { place: endAt(-1), ends }, false);
  story.adjust(body, 1.5, endAt(1), { gait: gait ?? (isVehicle(body) ? 'drive' : 'walk') });
}

export function slideOff(story: Story, body: Body, slope: Body): void {
  const foot = freeSpot(story, body, footOfStairs(story, body, slope), slope);
  story.sound('whoosh');
  story.feel(body, 'happy', 2);
  story.move(body, 1.2, foot, { ease: 'in' });
  touchDown(story, body);
  settle(story, body);
}

/** Comes up out of a box or a nest, and hangs over it. */
export function emerge(story: Story, body: Body, host: Body): void {
  if (hasPose(host, 'open')) setState(story, host, 'open');
  const start = body.isShown
    ? body.freePlace
    : { position: host.center, yaw: body.figure.yaw, scale: 0, aloft: true };
  story.move(body, 0, start);
  story.move(body, 0.7, above(body, host), { gait: 'fly', ease: 'out' });
}

/** Goes to the edge, and then in: head first, or head over heels. */
export function plunge(
  story: Story,
  body: Body,
  { place, ends }: Destination,
  flourish: 'headfirst' | 'somersault',
  pool?: Body,
): void {
  if (pool && !body.host) approach(story, body, pool, 0.4);
  else if (story.shore && !body.host) travel(story, body, destinationOf(story, body, 'to', undefined).place);
  if (flourish === 'somersault') return leap(story, body, place, 2, ends, [1, 0, 0]);
  const yaw = yawToward(body, sideOf(place.position, body.center));
  leap(story, body, { ...place, yaw, tilt: [HEADFIRST, 0] }, 1.5, ends);
  story.adjust(body, 0.5, { yaw: place.yaw, tilt: undefined });
}

/** Lies down, and wriggles in under something low until only its head is out. */
export function crawlUnder(story: Story, body: Body, host: Body, place: Place): void {
  approach(story, body, host, 0.1);
  lieUnder(story, body, host);
  story.pose(body, 'shiver', 1.1);
  story.move(body, 1.1, place, { steers: body.thing.plan !== 'biped' });
}

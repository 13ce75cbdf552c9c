import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Action, Vec3 } from '../../../screenplay/screenplay.ts';
import { span, X, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { destinationOf } from '../destinations.ts';
import {
  along,
  freeSpot,
  isVehicle,
  roomySide,
  standingAt,
  yawAtEase,
  yawToward,
  type Side,
} from '../spots.ts';
import type { Story } from '../story.ts';
import { leap, rouse, settle, splashColorOf, touchDown, travel, wriggleOut } from '../travel.ts';
import type { Route } from '../ways.ts';
import { goAlong } from './go-along.ts';

export function launch(story: Story, body: Body, route: Route): void {
  const takesARun = affords(body.thing, 'taxis');
  if (takesARun && !route.anchor && !body.host) {
    const side = roomySide(body);
    const [run, end] = [2.5, 6].map((distance) => along(story, body, side, distance)) as [Vec3, Vec3];
    const place = { ...body.place, position: add(end, [0, 3.2, 0]), yaw: yawToward(body, side), aloft: true };
    story.sound('rise');
    story.move(body, 2.2, place, { via: [run], gait: 'fly', steers: true, leans: 0.6, ease: 'in' });
    return settle(story, body);
  }
  const foot = add(body.freePlace.position, [0, 0.2, 0.4]);
  story.pose(body, 'shiver', 0.6);
  if (isVehicle(body) && body.thing.bones?.flame) story.puff('fire', foot, body.length * 0.3, {}, 0.9);
  story.puff('dust', foot, body.length * 0.55, {}, 1.1);
  story.sound('rise');
  story.wait(0.5);
  const { now } = story;
  goAlong(story, body, route);
  if (!body.thing.bones?.flame) return;
  const way = add(body.freePlace.position, foot, -1);
  for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    const from = now + (story.now - now) * Math.sqrt(share);
    story.puffs.push({
      stuff: 'smoke',
      at: add(add(foot, way, share), [0, -1.2, 0]),
      size: 0.8,
      color: '#ffffff',
      from,
      to: from + 0.9,
    });
  }
}

export function swimLaps(story: Story, body: Body, pool: Body): void {
  const [, y, z] = body.place.position;
  const reach = span(pool.box, X) / 2 - body.length * 0.5;
  if (reach < body.length * 0.3) {
    // In a mug there is only room to go round.
    const via = [1, 2, 3, 4, 5, 6, 7].map((step): Vec3 =>
      add(
        [pool.center[X], y, z],
        [Math.sin(step * 1.57), 0, Math.cos(step * 1.57)],
        span(pool.box, X) * 0.14,
      ),
    );
    story.puff(
      'water',
      add(body.center, [0, 0, 0.3]),
      body.length * 0.4,
      { color: splashColorOf(pool) },
      2.2,
    );
    story.pose(body, 'flap', 2.5);
    return story.adjust(body, 2.6, {}, { via, turns: [0, 1, 0], ease: 'steady' });
  }
  for (const side of [1, -1] as const) {
    const x = pool.center[X] + side * Math.max(0.4, reach);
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
export function peek(story: Story, body: Body, host: Body): void {
  const { place } = body;
  if (!body.isShown || place.mount) return rouse(story, body, undefined, true);
  story.adjust(body, 0.35, { squash: [0.85, Math.min(0.6, (host.height * 0.8) / body.height), 0.85] });
  story.wait(0.8);
  story.sound('boing');
  story.adjust(body, 0.4, { squash: place.squash }, { ease: 'spring' });
  story.pose(body, 'search', 1.2);
  story.wait(1.2);
}

/** Puts its head out from under something, or comes right out. Whoever slides out stays lying. */
export function comeFromUnder(story: Story, body: Body, peeks: boolean, gait?: Action): void {
  story.coverage.needsDepth = true;
  if (body.thing.plan !== 'biped') story.adjust(body, 0.3, { yaw: 20 });
  wriggleOut(story, body, peeks ? 0.55 : 1);
  if (peeks) story.pose(body, 'refuse', 1);
  if (peeks || gait === 'glide') return story.wait(peeks ? 1 : 0.3);
  rouse(story, body);
}

/** Takes its place in a ring, which is open toward us so that whoever is in it is seen. */
export function gatherRound(story: Story, body: Body, anchor: Body): void {
  const flock = story.bodiesOf(body.actor.id).toSorted((a, b) => a.index - b.index);
  const turn = flock.indexOf(body);
  const side = turn % 2 ? 1 : -1;
  const angle = side * (0.55 + ((turn >> 1) / Math.ceil(flock.length / 2)) * 1.9);
  const radius = span(anchor.box, X) * 0.5 + body.length * 0.65;
  const point: Vec3 = [
    anchor.center[X] + Math.sin(angle) * radius * 1.2,
    0,
    anchor.center[Z] + Math.cos(angle) * radius,
  ];
  story.coverage.needsDepth = true;
  story.coverage.holdBack();
  rouse(story, body);
  travel(story, body, standingAt(story, body, point, yawAtEase(body, -side as Side)), { seconds: 1.8 });
}

/** Goes backward, still facing the way that it was. */
export function backAway(story: Story, body: Body, isLeap = false): void {
  rouse(story, body);
  const position = along(story, body, body.yaw < 0 ? 1 : -1, 3.5);
  const place = freeSpot(story, body, { ...body.place, position });
  if (isLeap) story.move(body, 0.7, place, { arc: 1.4, ease: 'steady' });
  else story.move(body, 1.5, place, { gait: isVehicle(body) ? 'drive' : 'walk' });
}

export function land(story: Story, body: Body): void {
  travel(story, body, destinationOf(story, body, 'down', undefined).place, { ease: 'out', seconds: 1.5 });
  touchDown(story, body);
}

export function jumpOnTheSpot(story: Story, body: Body): void {
  for (const height of [1.2, 1.7])
    leap(story, body, body.place, height, body.host && [body.bond!, body.host]);
}

export function jumpAside(story: Story, body: Body, side: Side): void {
  leap(story, body, freeSpot(story, body, { ...body.place, position: along(story, body, side, 3.5) }), 1.1);
}

/** Leaps out of the water, and falls back in. */
export function breach(story: Story, body: Body): void {
  leap(story, body, { ...body.place, position: along(story, body, roomySide(body), 4) }, 3);
}

/** Side by side, two can only come toward us. */
export function walkAbreast(story: Story, body: Body): void {
  story.move(body, 1.8, { ...body.place, position: add(body.place.position, [0, 0, 3]) }, { gait: 'walk' });
}

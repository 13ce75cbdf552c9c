import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { span, X } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { destinationOf } from '../destinations.ts';
import { along, freeSpot, isVehicle, roomySide, yawToward, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { leap, rouse, settle, touchDown, travel } from '../travel.ts';
import { goAlong, type Route } from './go-along.ts';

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
  if (isVehicle(body)) story.puff('fire', foot, body.length * 0.3, {}, 0.9);
  story.puff('dust', foot, body.length * 0.55, {}, 1.1);
  story.sound('rise');
  story.wait(0.5);
  goAlong(story, body, route);
}

export function swimLaps(story: Story, body: Body, pool: Body): void {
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

/** Goes backward, still facing the way that it was. */
export function backAway(story: Story, body: Body): void {
  rouse(story, body);
  const position = along(story, body, body.yaw < 0 ? 1 : -1, 3.5);
  const place = freeSpot(story, body, { ...body.place, position });
  story.move(body, 1.5, place, { gait: isVehicle(body) ? 'drive' : 'walk' });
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

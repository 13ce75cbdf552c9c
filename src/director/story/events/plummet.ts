import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Move } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { clamp, X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import { destinationOf } from '../destinations.ts';
import { letGo } from '../hands.ts';
import { freeSpot, roomySide, standingAt, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { settle, touchDown } from '../travel.ts';
import { bounceDown } from './stairs.ts';

/** Comes down from wherever it is, onto the floor or a host. */
export function plummet(
  story: Story,
  body: Body,
  where?: Where,
  anchor?: Body,
  side: Side = roomySide(body),
): void {
  const from = body.host?.base;
  if (from && !anchor && affords(from.thing, 'stepped')) return bounceDown(story, body, from);
  letGo(story, body);
  if (from && !body.isShown) {
    // It comes out at the front of what has hidden it.
    const position: Vec3 = [from.center[X], from.center[Y], from.box.max[Z] + body.length * 0.3];
    story.move(body, 0, { position, yaw: body.figure.yaw, scale: 0, aloft: true });
    story.adjust(body, 0.4, { scale: body.size });
    return plummet(story, body, where, anchor, side);
  }
  const { position, yaw } = body.freePlace;
  const edge =
    from && !body.place.aloft
      ? (side > 0 ? from.box.max[X] : from.box.min[X]) + side * body.length * 0.55
      : position[X];
  const below = freeSpot(
    story,
    body,
    standingAt(story, body, [edge, 0, position[Z]], body.isLiving ? yaw : body.figure.yaw, false),
  );
  const { place, ends } =
    anchor || (where === 'into' && story.hasWater)
      ? destinationOf(story, body, isOneOf(where, ['into', 'beside']) ? where : 'onto', anchor)
      : { place: below, ends: undefined };
  const flutters = affords(body.thing, 'flutters');
  const drop = Math.abs(position[Y] - place.position[Y]);
  const seconds = flutters ? 2.2 : clamp(0.45 + Math.sqrt(drop) * 0.35, 0.5, 1.3);
  const swayAt = (share: number, index: number): Vec3 =>
    add(add(position, add(place.position, position, -1), share), [
      index % 2 ? -0.8 * side : 0.8 * side,
      0,
      0.6,
    ]);
  const manner: Partial<Move> = flutters
    ? { ease: 'steady', via: [0.2, 0.45, 0.7].map(swayAt), turns: [0, 2, 0] }
    : { ease: 'in', arc: from || drop < 1 ? 0.5 : 0, turns: [0, 0, position[Y] > 1.5 ? -side : 0] };
  story.sound('sink');
  story.coverage.follow(story.now, body);
  if (ends) story.attach(body, ends[0], ends[1], seconds, place, manner);
  else story.move(body, seconds, place, manner);
  settle(story, body);
  touchDown(story, body);
  if (!body.isLiving && body.isShown && !body.place.aloft)
    story.adjust(body, 0.3, {}, { arc: affords(body.thing, 'bounces') ? 1 : 0.25, ease: 'steady' });
}

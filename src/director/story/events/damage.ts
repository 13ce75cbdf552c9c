import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Hex } from '../../../screenplay/screenplay.ts';
import { span, X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { letGo } from '../hands.ts';
import { along, freeSpot, standingAt, yawAtEase, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { settle } from '../travel.ts';

/** Under this share of its width and its height, a thing is thin. */
const THIN = 0.5;

/** The main colour of a body, for its crumbs and scraps. */
export const colorOf = ({ figure, thing }: Body): Hex =>
  figure.tint ?? thing.coat?.[0] ?? [thing.parts[0]!.paint].flat()[0]!;

/** Lets all that is on, in or held by a body drop to the floor beside it. */
export function spill(story: Story, body: Body, side: Side): void {
  for (const guest of story.guestsOf(body, 'on', 'in', 'held', 'riding')) {
    story.meanwhile(() => {
      const [x, , z] = guest.isShown ? guest.center : body.center;
      const at = standingAt(
        story,
        guest,
        [x + (guest.isShown ? side * (1 + guest.box.min[Y] * 0.7) : 0), 0, z + 0.8],
        yawAtEase(guest, side),
      );
      const manner = { arc: guest.isShown ? 0.9 : 0, ease: 'steady' as const };
      letGo(story, guest);
      // All of a stack comes down, each a little further than the one below.
      if (!guest.isLiving) spill(story, guest, side);
      story.feel(guest, 'scared', 2.5);
      story.move(guest, 0.55, freeSpot(story, guest, at, body), manner);
      settle(story, guest);
    });
  }
}

/** Takes a body out of the story. */
export function remove(story: Story, body: Body, seconds: number): void {
  spill(story, body, 1);
  letGo(story, body);
  story.adjust(body, seconds, { scale: 0 }, { ease: 'in' });
  body.isGone = true;
}

/** Sets a body on the floor, if it is off it, so that it can lie there. */
export function ground(story: Story, body: Body, side: Side): void {
  if (!body.host && !body.place.aloft) return;
  const { box } = body.base;
  const x = body.host ? (side > 0 ? box.max[X] : box.min[X]) + side * body.length * 0.5 : body.center[X];
  letGo(story, body);
  story.move(
    body,
    0.5,
    freeSpot(story, body, standingAt(story, body, [x, 0, body.center[2]], body.figure.yaw, false)),
    { arc: 0.6, ease: 'in' },
  );
  settle(story, body);
}

export function isThin({ thing, isLiving }: Body): boolean {
  const own = boundsOf(thing);
  return !isLiving && span(own, Z) < Math.min(span(own, X), span(own, Y)) * THIN;
}

export function topple(story: Story, body: Body, side: Side, staysUp = false): void {
  spill(story, body, side);
  if (!staysUp) ground(story, body, side);
  // A thing tips over its own foot, so its middle ends half its height along.
  const position = add(body.place.position, [side * body.height * 0.42, 0, 0]);
  const isLong = span(body.box, Y) < body.length * 0.75;
  const fallen = {
    ...body.place,
    position: isLong ? along(story, body, side, 0.8) : position,
    yaw: isLong ? body.yaw : 0,
    tilt: [0, -side * (isLong ? 100 : 88)] as const,
  };
  // A wheel or a book would look the same on its edge, so it falls on its face.
  const place = isThin(body) ? { ...fallen, yaw: side * 60, tilt: [80, 0] as const } : fallen;
  story.adjust(body, 0.55, body.host ? place : freeSpot(story, body, place), { ease: 'in', arc: 0.15 });
  story.puff('dust', add(body.center, [0, -span(body.box, Y) * 0.4, 0.5]), Math.min(1.2, body.length * 0.3));
  story.sound('thud');
  if (body.isLiving) story.puff('stars', add(body.center, [side * body.height * 0.3, 0.4, 0]), 0.8, {}, 0.6);
  story.adjust(body, 0.22, {}, { arc: 0.18, ease: 'steady' });
}

import { affords } from '../../../library/affordances.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, middle, span, X } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Deed } from '../deed.ts';
import { contactOn, sideOf, yawToward, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { plummet } from './plummet.ts';

/** Slides, rolls or walks along what it is on, as far as a point or else the edge. */
function slideTo(story: Story, body: Body, to: number, seconds: number): void {
  const { box } = body.host!;
  const [x, y, z] = body.place.position;
  const end = clamp(to, box.min[X], box.max[X]);
  const side = end < x ? -1 : 1;
  const turns: Vec3 | undefined = affords(body.thing, 'rolls')
    ? [0, 0, -side * Math.ceil(Math.abs(end - x) / 2)]
    : undefined;
  const gait = body.thing.plan === 'wheeled' ? 'drive' : body.isLiving ? 'walk' : undefined;
  if (!body.isLiving) story.sound('scrape');
  story.adjust(
    body,
    seconds,
    { position: [end, y, z], yaw: yawToward(body, side) },
    { turns, gait, ease: 'steady' },
  );
}

/** Goes a share of the way from the middle of what it is on to its edge. */
export function slideAlong(story: Story, body: Body, side: Side, share: number): void {
  const { box } = body.host!;
  slideTo(story, body, middle(box, X) + (side * share * span(box, X)) / 2, 1.4);
}

/** Goes over the edge, or only as far as the edge if the fall is still to be told. */
export function goOverEdge(story: Story, body: Body, { staysUp }: Deed): void {
  slideAlong(story, body, 1, staysUp ? 1 : 0.85);
  if (staysUp) story.adjust(body, 0.3, { tilt: [0, -20] });
  else plummet(story, body, undefined, undefined, 1);
}

/** Two on one table come nearer or, for a blow, meet and spring apart. */
export function meet(story: Story, body: Body, other: Body, hits: boolean): void {
  const side = sideOf(other.center, body.center);
  const gap = Math.abs(other.center[X] - body.center[X]) - (span(body.box, X) + span(other.box, X)) * 0.4;
  const movers = affords(other.thing, 'rolls') ? [body, other] : [body];
  const shift = (each: Body, distance: number, seconds: number): void =>
    slideTo(story, each, each.center[X] + (each === body ? side : -side) * distance, seconds);
  story.together(movers, (each) => shift(each, (gap * (hits ? 1 : 0.65)) / movers.length, hits ? 0.5 : 1.4));
  if (!hits) return;
  story.puff('stars', contactOn(other, body), 0.9);
  story.sound('hit');
  story.wait(0.4);
  story.together([body, other], (each) => shift(each, -0.4, 0.5));
}

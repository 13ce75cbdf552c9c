import { affords } from '../../../library/affordances.ts';
import { boundsOf } from '../../../library/measure.ts';
import type { Bounds } from '../../../library/model.ts';
import { add } from '../../../library/modelling/placement.ts';
import { enclose, longestSide, middle, span, transformed, vectorOf, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Story } from '../story.ts';

/** A part is shown with at least this share of the whole round it, so that both can be named. */
const LEAST_CONTEXT = 0.28;
const FACING_US = 20;
const FLAT = 0.3;
const MARGIN = 0.06;

/** The figures of a scene's only member, or none if it has several. */
export function aloneOnStage({ members }: Story): Body[] {
  const [bodies = []] = members.values();
  return members.size === 1 ? bodies : [];
}

/** Fills the frame with a box. One that lies flat, like a floor or the top of a drink, is seen from above. */
export function fillFrame(story: Story, box: Bounds, isFlat = span(box, Y) < span(box, Z) * FLAT): void {
  const margin = Math.max(span(box, Y), longestSide(box) / 2) * MARGIN;
  // Little is at a box's very front, so its corners there would only push the camera back.
  const shallower = span(box, Z) * (isFlat ? 0.1 : 0.3);
  const pane = {
    min: add(box.min, [-margin, -margin, shallower]),
    max: add(box.max, [margin, margin, -shallower]),
  };
  story.coverage.study(story.now, pane, isFlat ? 'aerial' : undefined);
}

/** Has the camera close in on what is about to change, if that is all there is to watch. `own` is a part of it. */
export function closeInOn(story: Story, body: Body, own?: Bounds): void {
  const peers = aloneOnStage(story);
  if (peers[0] !== body) return;
  // A door is set sideways to be gone through, but here it is only looked at.
  const isTurned = affords(body.thing, 'passable') && !body.cues.some(({ kind }) => kind === 'move');
  if (isTurned) body.place.yaw = body.figure.yaw = FACING_US;
  if (!own || peers.length > 1) return fillFrame(story, enclose(peers.map(({ box }) => box)));
  const whole = boundsOf(body.thing);
  const reach = vectorOf((axis) => Math.max(span(own, axis), span(whole, axis) * LEAST_CONTEXT) / 2);
  const at = vectorOf((axis) => middle(own, axis));
  const box = transformed({ min: add(at, reach, -1), max: add(at, reach) }, body.pointOf([0, 0, 0]), body);
  fillFrame(story, box, span(own, Y) < span(own, Z) * FLAT);
}

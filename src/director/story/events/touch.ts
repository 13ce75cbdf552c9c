import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { hasHands, holds, ownPoint, reachFor } from '../hands.ts';
import { partOf } from '../parts.ts';
import { contactOn } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, comeAshore, face, rouse } from '../travel.ts';
import { isAfloat } from '../waterline.ts';
import { goAlong } from './go-along.ts';
import { tend } from './tend.ts';
import { stickOutTongue } from './tongue.ts';

/** The gap between two who touch, as a share of the doer's height. Boxes are wider than bodies, so a hug overlaps them. */
const GAPS = { hug: -0.26, kiss: -0.12, handshake: 0.06, 'hold hands': -0.04, pat: -0.03, 'high-five': 0.08 };

/** Long enough to last through the next beat. */
const HAND_IN_HAND_SECONDS = 4.5;

/** The point between two bodies, at a share of the shorter one's height. */
function meeting(a: Body, b: Body, share: number): Vec3 {
  const y = Math.max(a.box.min[Y], b.box.min[Y]) + Math.min(a.height, b.height) * share;
  return [(a.center[X] + b.center[X]) / 2, y, (a.center[Z] + b.center[Z]) / 2 + 0.45];
}

function joinHands(story: Story, pair: Body[], point: Vec3, seconds: number): void {
  for (const body of pair) {
    if (hasHands(body)) story.aim(body, 'hand', point, seconds);
    else story.pose(body, 'lean', seconds);
  }
  story.wait(seconds);
}

/** Turns two to face us, with the hands between them joined from then on. */
function holdHands(story: Story, pair: Body[]): void {
  story.together(
    pair.toSorted((a, b) => a.center[X] - b.center[X]),
    (body, index) => {
      const [limb, inward] = index ? (['hand', 1] as const) : (['other hand', -1] as const);
      const across = Math.abs(pair[0]!.center[X] - pair[1]!.center[X]) / 2 / body.height;
      story.feel(body, 'happy', 3);
      if (!body.place.mount) story.adjust(body, 0.3, { yaw: 0 });
      if (hasHands(body))
        body.keep(
          limb,
          story.now,
          { kind: 'aim', limb, point: ownPoint(body, inward * across, 0.3, 0.12), own: true },
          story.now + HAND_IN_HAND_SECONDS,
        );
      body.isHandInHand = true;
    },
  );
  story.wait(1.2);
}

/** One stoops on the bank, the other swims up and takes the hand, and is pulled ashore. */
function haulOut(story: Story, doer: Body, swimmer: Body): void {
  approach(story, swimmer, doer, 0);
  const hands: Vec3 = [(doer.center[X] + swimmer.center[X]) / 2, doer.height * 0.3, doer.center[Z] + 0.45];
  story.pose(doer, 'stoop', 1.3);
  joinHands(story, [doer, swimmer], hands, 1.3);
  story.pose(doer, 'haul', 0.9);
  for (const body of [doer, swimmer]) story.aim(body, 'hand', add(hands, [-0.5, 0.6, 0]), 0.9);
  comeAshore(story, swimmer);
  story.feel(swimmer, 'happy', 2);
}

export const touch: Event<'touch'> = (story, { verb, beat, doer, what, to, tool, where }) => {
  const { part } = beat;
  const other = what ?? to ?? tool;
  if (doer && part && !other) return tend(story, doer, doer, { part, seconds: 1.8 });
  if (!doer || !other || other === doer) {
    const body = doer ?? other;
    if (!body) return 'impossible';
    story.pose(body, verb.by === 'pat' ? 'toil' : 'nod', 1.4);
    if (verb.by === 'kiss' && body.thing.plan === 'quadruped') story.play(body, 'wave', 1.6);
    story.wait(1.6);
    return 'gesture';
  }
  const pair = [doer, other];
  const isLedThere = verb.helps && what?.isLiving && to && where;
  // To help somebody into a boat, the two first go to it.
  if (isLedThere) story.meanwhile(() => approach(story, what, to, 0.4));
  if (!holds(doer, other))
    approach(story, doer, other, beat.does === 'lick' ? 0.1 : doer.height * GAPS[verb.by]);
  face(story, other, doer.center);
  if (verb.helps && other.host) {
    // To help somebody off a horse, or out of a chair.
    const hands = meeting(doer, other, 0.45);
    joinHands(story, pair, hands, 0.9);
    story.aim(doer, 'hand', hands, 0.6);
    rouse(story, other, doer.center, true);
    return story.feel(other, 'happy', 2);
  }
  if (verb.helps && isAfloat(other) && !isAfloat(doer)) return haulOut(story, doer, other);
  if (verb.by === 'hold hands') return holdHands(story, pair);
  if (isLedThere) {
    // To help somebody into a boat.
    reachFor(story, doer, contactOn(what, doer), 0.9);
    story.wait(0.6);
    story.aim(doer, 'hand', to.center, 1.6);
    return goAlong(story, what, { where, anchor: to });
  }
  if (beat.does === 'lick') {
    const spot = part && other.isLiving ? partOf(other, part) : contactOn(other, doer);
    story.feel(other, 'laughing', 2.2);
    story.pose(doer, 'antic sniff', 1.9);
    for (let lap = 0; lap < 3; lap++) {
      stickOutTongue(story, doer, spot);
      story.wait(0.65);
    }
    return;
  }
  const isTender = verb.by === 'hug' || verb.by === 'kiss';
  if (other.isLiving)
    for (const body of pair) story.feel(body, verb.by === 'kiss' ? 'in love' : 'happy', 2.8);
  if (isTender) {
    for (const [body, partner] of [pair, [other, doer]] as [Body, Body][]) {
      if (!body.isLiving) continue;
      story.pose(body, partner.height < body.height * 0.55 && !partner.host ? 'stoop' : 'lean', 1.6, {
        blend: 0.35,
      });
      if (verb.by !== 'hug') continue;
      const waist = add(meeting(body, partner, 0.36), [(partner.center[X] - body.center[X]) * 0.3, 0, -0.45]);
      story.aim(body, body.yaw > 0 ? 'hand' : 'other hand', add(waist, [0, 0, partner.height * 0.16]), 1.6);
      story.aim(body, body.yaw > 0 ? 'other hand' : 'hand', add(waist, [0, 0, -partner.height * 0.2]), 1.6);
    }
    story.wait(0.4);
    story.sound('kiss');
    story.puff('hearts', meeting(doer, other, 0.95), 1.1, {}, 0.8);
    return story.wait(1.4);
  }
  if (verb.by === 'high-five') {
    joinHands(story, pair, meeting(doer, other, 0.8), 0.4);
    story.puff('stars', meeting(doer, other, 0.8), 0.7);
    story.sound('hit');
    return joinHands(story, pair, meeting(doer, other, 0.8), 0.8);
  }
  if (verb.by === 'handshake') {
    for (let pump = 0; pump < 7; pump++)
      joinHands(story, pair, meeting(doer, other, pump % 2 ? 0.32 : 0.42), 0.23);
    return;
  }
  const spot =
    part && other.isLiving
      ? partOf(other, part)
      : where === 'into'
        ? other.center
        : other.height < doer.height * 0.8
          ? add(other.center, [0, other.height * 0.42, 0.2])
          : contactOn(other, doer);
  reachFor(story, doer, spot, 1.5);
  story.pose(other, other.isLiving ? 'wag' : 'shiver', 1.2, { upper: true });
  for (let pat = 0; pat < 5; pat++) {
    story.aim(doer, 'hand', add(spot, [0, pat % 2 ? 0.28 : 0, 0]), 0.24);
    story.wait(0.24);
  }
  if (verb.helps) return 'gesture';
};

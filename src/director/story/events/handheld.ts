import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Carriage } from '../../../library/verbs/verb.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { longestSide, middle, span, vectorOf, X, Y } from '../../block/group.ts';
import { isA } from '../../cast/scene.ts';
import type { Body } from '../body.ts';
import { grasp, hasHands, ownPoint, pickUp, placeBy, type Grip } from '../hands.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { turnToUs } from '../travel.ts';

/** Shares of a doer's height: out to its right, up and forward. */
type Spot = [right: number, up: number, forward: number];

/** Where a thing in use is, the most of its user's height that it may be, and where the hands are. */
const CARRIAGES: Record<Carriage, { at: Spot; most: number; yaw: number; hand: Spot; otherHand?: Spot }> = {
  'before the eyes': {
    at: [0, 0.4, 0.3],
    most: 0.3,
    yaw: 0,
    hand: [0.17, 0.36, 0.27],
    otherHand: [-0.17, 0.36, 0.27],
  },
  'spread out': {
    at: [0, 0.38, 0.36],
    most: 0.5,
    yaw: 0,
    hand: [0.22, 0.48, 0.32],
    otherHand: [-0.22, 0.48, 0.32],
  },
  'at the ear': { at: [0.25, 0.68, 0.1], most: 0.26, yaw: -35, hand: [0.28, 0.56, 0.1] },
  'at the mouth': { at: [0.03, 0.52, 0.36], most: 0.36, yaw: -30, hand: [0.1, 0.42, 0.32] },
  'at the eye': {
    at: [0, 0.68, 0.3],
    most: 0.34,
    yaw: 0,
    hand: [0.18, 0.62, 0.25],
    otherHand: [-0.18, 0.62, 0.25],
  },
};

/** A book is held open, where a bottle keeps its cap. */
const opensFlat = (item: Body): boolean =>
  hasPose(item, 'open') && !item.thing.sockets?.spout && !isA(item.actor, 'food');

function gripFor(doer: Body, item: Body, carriage: Carriage): Grip {
  const { at, most, yaw, hand, otherHand } = CARRIAGES[carriage];
  const box = boundsOf(item.thing);
  const center = vectorOf((axis) => middle(box, axis));
  // An open book has its spine in the middle.
  const anchor: Vec3 = opensFlat(item) ? add(center, [-span(box, X) * 0.45, 0, 0]) : center;
  const scale = (natural: number): number =>
    Math.min(natural * 1.2, (span(boundsOf(doer.thing), Y) * most) / longestSide(box));
  return {
    place: placeBy({ socket: { at: ownPoint(doer, ...at), bone: 'body' }, anchor, scale, yaw }, doer, item),
    hand: ownPoint(doer, ...hand),
    otherHand: otherHand && ownPoint(doer, ...otherHand),
  };
}

/** Takes a thing and holds it as it is held in use. It stays so until it is put down. */
export function holdUp(story: Story, doer: Body, item: Body, carriage: Carriage): void {
  pickUp(story, doer, item);
  turnToUs(story, doer);
  if (opensFlat(item)) story.meanwhile(() => setState(story, item, 'open'));
  if (hasHands(doer)) grasp(story, doer, item, 0.3, undefined, gripFor(doer, item, carriage));
}

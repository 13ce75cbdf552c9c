import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Bounds } from '../../library/model.ts';
import { isA, isLiving, type TieKind } from '../cast/scene.ts';
import { topOf } from './mounting.ts';
import { middle, span, X, Y, Z, type Group, type Piece } from './group.ts';
import { boxOf, boxOn, centerAt, liesDown, move, pointOn, resize } from './room.ts';
import { huddle } from './huddle.ts';

/** Moves `group` to where it belongs against `anchor`, one of the pieces of `base`. */
type Placing = (group: Group, base: Group, anchor: Piece) => void;

const FACING_YAW = 55;

const gapBetween = (a: Bounds, b: Bounds): number => 0.07 * (span(a, X) + span(b, X));

const toSide =
  (side: -1 | 1): Placing =>
  (group, base, anchor) => {
    const [box, other] = [boxOf(group), boxOf(base)];
    const distance = (span(box, X) + span(other, X)) / 2 + gapBetween(box, other);
    centerAt(group, middle(other, X) + side * distance, middle(boxOf([anchor]), Z));
  };

/** The one behind steps aside, so that it is not hidden. */
const inDepth =
  (side: -1 | 1): Placing =>
  (group, base) => {
    const [box, other] = [boxOf(group), boxOf(base)];
    const distance = (span(box, Z) + span(other, Z)) / 2 + gapBetween(box, other);
    const [near, far] = side > 0 ? [box, other] : [other, box];
    const aside = (span(box, X) + span(other, X)) * (span(far, Y) > span(near, Y) * 1.5 ? 0.12 : 0.3);
    centerAt(group, middle(other, X) - side * aside, middle(other, Z) + side * distance);
  };

const raiseTo = (group: Group, y: number): Group => move(group, [0, y - boxOf(group).min[Y], 0]);

const above: Placing = (group, base, anchor) => {
  const [other, under] = [boxOf(base), boxOf([anchor])];
  raiseTo(centerAt(group, middle(under, X), middle(under, Z)), other.max[Y] + span(other, Y) * 0.12 + 0.2);
};

function isLengthwise({ actor }: Piece): boolean {
  const box = boundsOf(actor.thing);
  return span(box, Z) > span(box, X);
}

const on: Placing = (group, _, anchor) => {
  const support = boxOn(anchor, boundsOf(anchor.actor.thing));
  const socket = topOf(anchor.actor);
  for (const piece of group) if (liesDown(piece)) piece.yaw = anchor.yaw - (isLengthwise(anchor) ? 90 : 0);
  // A lone figure may overhang; a crowd must keep its feet on the support.
  const loneRoom = socket.width ? socket.width * anchor.scale : span(support, X) * 1.3;
  const box = boxOf(group);
  const crowdFit = Math.min(span(support, X) / span(box, X), span(support, Z) / span(box, Z)) * 0.75;
  const least = isLiving(group[0]!.actor) && anchor.actor.thing.metres > 5 ? 1 : 0.6;
  resize(group, Math.min(1, group.length > 1 ? crowdFit : Math.max(loneRoom / span(box, X), least)));
  const [x, y, z] = pointOn(anchor, socket.at);
  raiseTo(centerAt(group, x, z), y);
};

const overlaps = (a: Bounds, b: Bounds): boolean =>
  [X, Y, Z].every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);

/** Tucks a group under a table or a tree: as far in as it goes without touching. */
const under: Placing = (group, _, anchor) => {
  const shelter = boxOf([anchor]);
  const parts = anchor.actor.thing.parts.map((part) => boxOn(anchor, boundsOfParts([part])));
  resize(group, Math.min(1, (span(shelter, Y) * 0.5) / span(boxOf(group), Y)));
  centerAt(group, middle(shelter, X), middle(shelter, Z));
  const step = span(shelter, Z) / 12;
  while (parts.some((part) => overlaps(part, boxOf(group)))) move(group, [0, 0, step]);
};

/** An animal shelters under a table or a tree; anything else has the other float over it. */
const below: Placing = (group, base, anchor) => {
  if (isA(anchor.actor, 'furniture', 'plant', 'building') && isLiving(group[0]!.actor))
    under(group, base, anchor);
  else above(base, group, group[0]!);
};

/** Turns two groups toward each other, but open to the camera, as actors stand. */
const facing: Placing = (group, base, anchor) => {
  const turn = (piece: Piece): number =>
    Math.max(Math.abs(piece.yaw), piece.actor.thing.plan === 'prop' ? 0 : FACING_YAW);
  for (const [side, sign] of [
    [group, 1],
    [base, -1],
  ] as const) {
    // Pieces that other ties have placed keep their angles; a crowd turns, and then makes room again.
    if (side.some(({ actor }) => (actor.origin ?? actor) !== (side[0]!.actor.origin ?? side[0]!.actor)))
      continue;
    for (const piece of side) piece.yaw = sign * turn(piece);
    huddle(side.map((piece) => [piece]));
  }
  toSide(-1)(group, base, anchor);
};

export const PLACINGS: Partial<Record<TieKind, Placing>> = {
  left: toSide(-1),
  right: toSide(1),
  beside: toSide(-1),
  front: inDepth(1),
  behind: inDepth(-1),
  on,
  above,
  below,
  facing,
};

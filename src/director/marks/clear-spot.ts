import type { Bounds } from '../../library/model.ts';
import { add } from '../../library/modelling/placement.ts';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import { sum, X, Y, Z, type Group } from '../block/group.ts';
import { boxOf } from '../block/room.ts';
import { overlapAlong } from './standing.ts';

/** What is worse than what: a step aside, a step in depth, hiding someone, leaving the stage, and colliding. */
const COSTS = { aside: 1, deeper: 2.5, hiding: 2.5, offstage: 5, colliding: 60 };
const GAP = 0.15;

const stepsOf = (reach: number, step: number): number[] =>
  Array.from({ length: (2 * reach) / step + 1 }, (_, index) => index * step - reach);

const SHIFTS = stepsOf(12, 0.25).flatMap((x) => stepsOf(6, 0.5).map((z): Vec3 => [x, 0, z]));

function offstage({ min, max }: Bounds): number {
  const { centerZ, halfWidth, halfDepth } = ACTING_AREA;
  const beyond = [
    max[X] - halfWidth,
    -halfWidth - min[X],
    max[Z] - centerZ - halfDepth,
    centerZ - halfDepth - min[Z],
  ];
  return sum(beyond.map((distance) => Math.max(0, distance)));
}

function costOf(box: Bounds, shift: Vec3, others: readonly Bounds[]): number {
  const there = {
    min: add(add(box.min, shift), [-GAP, 0, -GAP]),
    max: add(add(box.max, shift), [GAP, 0, GAP]),
  };
  const clashes = others.map((other) => {
    const [across, up, deep] = ([X, Y, Z] as const).map((axis) => overlapAlong(there, other, axis));
    return up ? COSTS.hiding * across! + COSTS.colliding * Math.min(across!, deep!) : 0;
  });
  const effort = COSTS.aside * Math.abs(shift[X]) + COSTS.deeper * Math.abs(shift[Z]);
  return effort + COSTS.offstage * offstage(there) + sum(clashes);
}

/** The least move along the floor that takes a group clear of the others and into view. */
export function shiftClear(group: Group, others: readonly Group[]): Vec3 {
  if (others.length === 0) return [0, 0, 0];
  const [box, boxes] = [boxOf(group), others.map(boxOf)];
  const costs = SHIFTS.map((shift) => costOf(box, shift, boxes));
  return SHIFTS[costs.indexOf(Math.min(...costs))]!;
}

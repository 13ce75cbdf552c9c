// The room that a loop's pieces take, and ways to move them. A story needs none of it.
import { boundsOf } from '../../library/measure.ts';
import type { Bounds } from '../../library/model.ts';
import { add, placementOf, transformPoint } from '../../library/modelling/placement.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import { isOneOf } from '../one-of.ts';
import {
  enclose,
  longestSide,
  middle,
  reachOf,
  transformed,
  X,
  Y,
  Z,
  type Group,
  type Piece,
} from './group.ts';

/** The box round a piece and its loads, in its own units. */
export function ownBox({ actor, loads }: Piece): Bounds {
  const box = boundsOf(actor.thing);
  if (loads.length === 0) return box;
  return enclose([box, ...loads.map((load) => transformed(ownBox(load), load.position, load))]);
}

/** Where the model's origin is, for a piece that stands by itself. */
const originOf = ({ position, actor, scale }: Piece): Vec3 =>
  add(position, [0, boundsOf(actor.thing).min[Y], 0], -scale);

/** A point of a standing piece's model, on stage. */
export const pointOn = (piece: Piece, point: Vec3): Vec3 =>
  transformPoint(placementOf({ at: originOf(piece), turn: [0, piece.yaw, 0], scale: piece.scale }), point);

/** A box of a standing piece's model, on stage. */
export const boxOn = (piece: Piece, box: Bounds): Bounds => transformed(box, originOf(piece), piece);

/** A sleeper on two legs lies across its own front, with its head to the left. */
export const liesDown = ({ action, actor }: Piece): boolean =>
  action === 'sleep' && actor.thing.plan === 'biped';

/** Actions that swing a figure's whole length round, or lay it on the floor. */
const SWEEPS = ['spin', 'flip', 'roll', 'fall'] as const;

/** All the room that a piece takes in the course of a shot. */
function roomOf(piece: Piece): Bounds {
  const { path, action, scale } = piece;
  const own = ownBox(piece);
  const box = boxOn(piece, own);
  if (path?.kind === 'cross')
    return { min: add(box.min, path.travel, -0.5), max: add(box.max, path.travel, 0.5) };
  if (!path && !liesDown(piece) && !isOneOf(action, SWEEPS)) return box;
  const [x, z] = path?.radii ?? [0, 0];
  // On a bend its ends swing out past the ring; on the spot the bend has no radius at all.
  const bend = z / 2;
  const swing = Math.hypot(bend + reachOf(own, X) * scale, reachOf(own, Z) * scale) - bend;
  const reach = path ? swing : Math.max(swing, (longestSide(own) * scale) / 2);
  const [atX, , atZ] = piece.position;
  return {
    min: [atX - x - reach, box.min[Y], atZ - z - reach],
    max: [atX + x + reach, box.max[Y], atZ + z + reach],
  };
}

export const boxOf = (group: Group): Bounds => enclose(group.map(roomOf));

export function move(group: Group, by: Vec3): Group {
  for (const piece of group) piece.position = add(piece.position, by);
  return group;
}

/** Moves a group along the floor until its middle is at `x`, `z`. */
export function centerAt(group: Group, x: number, z: number): Group {
  const box = boxOf(group);
  return move(group, [x - middle(box, X), 0, z - middle(box, Z)]);
}

/** Scales a group, with its paths, about the stage's origin. */
export function resize(group: Group, factor: number): Group {
  const scaled = (vector: Vec3): Vec3 => add([0, 0, 0], vector, factor);
  for (const piece of group) {
    const { path } = piece;
    piece.scale *= factor;
    piece.position = scaled(piece.position);
    if (path?.kind === 'cross') piece.path = { ...path, travel: scaled(path.travel) };
    else if (path) piece.path = { ...path, radii: [path.radii[0] * factor, path.radii[1] * factor] };
  }
  return group;
}

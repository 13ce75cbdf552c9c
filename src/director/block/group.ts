import type { Bounds } from '../../library/model.ts';
import { RADIANS_PER_DEGREE } from '../../library/modelling/placement.ts';
import type { Figure, Vec3 } from '../../screenplay/screenplay.ts';
import type { Actor } from '../cast/scene.ts';

/** A figure while it is being blocked: it still knows its actor, and holds what it carries. */
export interface Piece extends Omit<Figure, 'role' | 'mount'> {
  actor: Actor;
  /** Each is placed in this piece's own units. */
  loads: (Piece & { bone: string })[];
}

/** Pieces that keep their places relative to each other. */
export type Group = Piece[];

export type Axis = 0 | 1 | 2;
export const [X, Y, Z] = [0, 1, 2] as const;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const span = ({ min, max }: Bounds, axis: Axis): number => max[axis] - min[axis];
export const middle = ({ min, max }: Bounds, axis: Axis): number => (max[axis] + min[axis]) / 2;
/** How far a box goes from the origin, which is the point that a figure turns about. */
export const reachOf = ({ min, max }: Bounds, axis: Axis): number => Math.max(-min[axis], max[axis]);
export const longestSide = (box: Bounds): number => Math.max(span(box, X), span(box, Y), span(box, Z));

/** The middle of a box's floor. */
export const footOf = (box: Bounds): Vec3 => [middle(box, X), box.min[Y], middle(box, Z)];

export const vectorOf = (along: (axis: Axis) => number): Vec3 => [along(X), along(Y), along(Z)];

export const enclose = (boxes: Bounds[]): Bounds => ({
  min: vectorOf((axis) => Math.min(...boxes.map(({ min }) => min[axis]))),
  max: vectorOf((axis) => Math.max(...boxes.map(({ max }) => max[axis]))),
});

/** Written out, since a crowd's blocking does this thousands of times on the page's thread. */
export function transformed(box: Bounds, at: Vec3, { yaw, scale }: Pick<Piece, 'yaw' | 'scale'>): Bounds {
  const angle = yaw * RADIANS_PER_DEGREE;
  const sin = Math.sin(angle) * scale;
  const cos = Math.cos(angle) * scale;
  const x = at[X] + middle(box, X) * cos + middle(box, Z) * sin;
  const z = at[Z] + middle(box, Z) * cos - middle(box, X) * sin;
  const reachX = (Math.abs(cos) * span(box, X) + Math.abs(sin) * span(box, Z)) / 2;
  const reachZ = (Math.abs(sin) * span(box, X) + Math.abs(cos) * span(box, Z)) / 2;
  return {
    min: [x - reachX, at[Y] + box.min[Y] * scale, z - reachZ],
    max: [x + reachX, at[Y] + box.max[Y] * scale, z + reachZ],
  };
}

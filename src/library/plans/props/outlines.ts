import type { Vec2 } from '../../model.ts';
import { smoothed } from '../../modelling/index.ts';
import { RADIANS_PER_DEGREE } from '../../modelling/placement.ts';

/** Points on an ellipse, anticlockwise from `from` to `to` degrees, both included. */
export function arcOf([x, y]: Vec2, [across, up]: Vec2, from: number, to: number, steps = 8): Vec2[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (from + ((to - from) * step) / steps) * RADIANS_PER_DEGREE;
    return [x + Math.cos(angle) * across, y + Math.sin(angle) * up];
  });
}

export const oval = (center: Vec2, radii: Vec2): Vec2[] => arcOf(center, radii, 0, 360, 20).slice(1);

/** A whole outline from its right half, which runs from bottom to top. */
export const symmetric = (half: readonly Vec2[]): Vec2[] => [
  ...half,
  ...half
    .filter(([x]) => x !== 0)
    .map(([x, y]): Vec2 => [-x, y])
    .reverse(),
];

/** A round-topped doorway, standing on the origin. */
export const archway = (width: number, height: number): Vec2[] => [
  [-width / 2, 0],
  [width / 2, 0],
  ...arcOf([0, height - width / 2], [width / 2, width / 2], 0, 180),
];

/** Rounds the bends of an open line, such as a lathe's profile, and leaves its ends where they are. */
export const curved = (...line: Vec2[]): Vec2[] => [line[0]!, ...smoothed(line).slice(0, -6), line.at(-1)!];

/** Pointed at both ends, growing up from the origin. */
export const leafOutline = (width: number, length: number): Vec2[] =>
  symmetric([
    [0, 0],
    [width * 0.36, length * 0.16],
    [width / 2, length * 0.4],
    [width * 0.42, length * 0.64],
    [width * 0.22, length * 0.85],
    [0, length],
  ]);

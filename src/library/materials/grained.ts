import { boundsOfParts } from '../measure.ts';
import type { Part, Pattern } from '../model.ts';

/** About so many of a pattern's marks lie side by side across a thing. */
const MARKS_ACROSS = 8;

function sidesOf(parts: readonly Part[]): number[] {
  const { min, max } = boundsOfParts(parts);
  return max.map((end, axis) => end - min[axis]!);
}

/** The size of a mark that can be made out when these parts fill the picture. */
export function markSizeOn(parts: readonly Part[]): number {
  const [longest, next] = sidesOf(parts).sort((a, b) => b - a) as [number, number];
  return Math.sqrt(longest * Math.max(next, longest / 4)) / MARKS_ACROSS;
}

/** A part with a pattern that runs along it. */
export function grained(part: Part, pattern: Pattern, size: number): Part {
  const sides = sidesOf([part]);
  return { ...part, grain: { pattern, size, along: sides.indexOf(Math.max(...sides)) } };
}

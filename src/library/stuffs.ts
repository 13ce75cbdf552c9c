import type { Stuff } from '../screenplay/cues.ts';
import type { Hex } from '../screenplay/screenplay.ts';
import type { Vec2 } from './model.ts';

/** How the particles of a puff look and move. Lengths are shares of the puff's size. */
export interface StuffLook {
  colors: readonly Hex[];
  /** In a burst, and in each second of a stream. */
  count: number;
  radius: number;
  /** Each particle's life. */
  seconds: number;
  /** How far a burst's particles end above where they began, and how high they arc on the way. */
  rise: number;
  arc: number;
  /** Left out, it is a disc. */
  outline?: readonly Vec2[];
  opacity?: number;
}

const round = (count: number, pointAt: (angle: number, index: number) => Vec2): Vec2[] =>
  Array.from({ length: count }, (_, index) => pointAt((index / count) * Math.PI * 2, index));

const star = (points: number, waist: number): Vec2[] =>
  round(points * 2, (angle, index) => [
    Math.sin(angle) * (index % 2 ? waist : 1),
    Math.cos(angle) * (index % 2 ? waist : 1),
  ]);

const HEART = round(16, (angle) => [
  Math.sin(angle) ** 3,
  (13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle)) / 16,
]);
const NOTE: Vec2[] = [
  [0.2, 0],
  [0.2, 1.2],
  [0.8, 0.9],
  [0.75, 1.35],
  [0.2, 1.7],
  [-0.05, 1.7],
  [-0.05, 0.25],
  [-0.5, 0.3],
  [-0.85, 0],
  [-0.75, -0.35],
  [-0.25, -0.4],
];
const ZED: Vec2[] = [
  [-0.7, 0.8],
  [0.7, 0.8],
  [0.7, 0.5],
  [-0.2, -0.48],
  [0.7, -0.48],
  [0.7, -0.8],
  [-0.7, -0.8],
  [-0.7, -0.5],
  [0.2, 0.48],
  [-0.7, 0.48],
];
const STREAK: Vec2[] = [
  [-1.6, 0],
  [0, 0.17],
  [1.6, 0],
  [0, -0.17],
];
const CHIP: Vec2[] = [
  [-1, -0.6],
  [0.9, -0.8],
  [0.7, 0.7],
  [-0.5, 1],
];

export const STUFFS: Record<Stuff, StuffLook> = {
  dust: {
    colors: ['#f2e8d4', '#dccdb0'],
    count: 9,
    radius: 0.3,
    seconds: 0.7,
    rise: 0.2,
    arc: 0,
    opacity: 0.85,
  },
  earth: {
    colors: ['#7a5230', '#5a3a20'],
    count: 12,
    radius: 0.12,
    seconds: 0.7,
    rise: -0.1,
    arc: 0.9,
    outline: CHIP,
  },
  crumbs: {
    colors: ['#e8b860', '#c98a3a'],
    count: 10,
    radius: 0.1,
    seconds: 0.6,
    rise: -0.5,
    arc: 0.4,
    outline: CHIP,
  },
  water: {
    colors: ['#39a8ff', '#7fd0ff', '#1f86f0', '#e4f6ff'],
    count: 44,
    radius: 0.075,
    seconds: 0.75,
    rise: -0.1,
    arc: 1.1,
  },
  // Its drops are so many and so close that they run together.
  stream: { colors: ['#39a8ff', '#5cbcff'], count: 60, radius: 0.65, seconds: 0.55, rise: 0, arc: 4 },
  flakes: {
    colors: ['#ffffff', '#dcefff'],
    count: 5,
    radius: 0.09,
    seconds: 2.2,
    rise: -1,
    arc: 0,
    outline: star(6, 0.45),
  },
  fire: {
    colors: ['#ff5a1f', '#ffa22e', '#ffe45c'],
    count: 22,
    radius: 0.36,
    seconds: 0.65,
    rise: 1.5,
    arc: 0,
  },
  air: {
    colors: ['#ffffff', '#d8f2ff'],
    count: 16,
    radius: 0.34,
    seconds: 0.5,
    rise: 0.1,
    arc: 0,
    outline: STREAK,
  },
  smoke: {
    colors: ['#d4d4dc', '#a8a8b4'],
    count: 8,
    radius: 0.3,
    seconds: 1.3,
    rise: 1.7,
    arc: 0,
    opacity: 0.8,
  },
  bubbles: {
    colors: ['#d8f6ff', '#a8e0ff', '#ffe0fa'],
    count: 10,
    radius: 0.22,
    seconds: 1.4,
    rise: 1,
    arc: 0,
    opacity: 0.7,
  },
  sparkles: {
    colors: ['#fff7b0', '#ffffff', '#ffb0f0', '#9ff0ff'],
    count: 18,
    radius: 0.2,
    seconds: 0.8,
    rise: 0.4,
    arc: 0,
    outline: star(4, 0.3),
  },
  stars: {
    colors: ['#ffe13a', '#ffb81f'],
    count: 7,
    radius: 0.3,
    seconds: 0.75,
    rise: 0.5,
    arc: 0.25,
    outline: star(5, 0.48),
  },
  hearts: {
    colors: ['#ff3b6b', '#ff7aa0'],
    count: 5,
    radius: 0.27,
    seconds: 1.3,
    rise: 1.2,
    arc: 0,
    outline: HEART,
  },
  notes: {
    colors: ['#ff4fa8', '#3f7cff', '#8a4fff'],
    count: 4,
    radius: 0.24,
    seconds: 1.4,
    rise: 1.2,
    arc: 0,
    outline: NOTE,
  },
  noise: {
    colors: ['#ffffff', '#ffe45c'],
    count: 12,
    radius: 0.22,
    seconds: 0.45,
    rise: 0.2,
    arc: 0,
    outline: STREAK,
  },
  snores: {
    colors: ['#ffffff', '#bcd4ff'],
    count: 2,
    radius: 0.3,
    seconds: 1.7,
    rise: 1.3,
    arc: 0,
    outline: ZED,
  },
  wake: { colors: ['#ffffff'], count: 1, radius: 1, seconds: 0.9, rise: 0, arc: 0, opacity: 0.8 },
  ink: { colors: ['#1f3fd0'], count: 1, radius: 1.2, seconds: 5, rise: 0, arc: 0 },
};

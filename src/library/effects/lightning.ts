import type { Vec2 } from '../model.ts';
import { slab, track } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';

const SPINE: Vec2[] = [
  [0.3, 11],
  [-0.5, 8.3],
  [0.35, 7.7],
  [-0.55, 5.2],
  [0.3, 4.7],
  [-0.35, 2.5],
  [0.2, 2.1],
  [-0.2, 0],
];
const FORK: Vec2[] = [
  [0.35, 7.7],
  [1.2, 6.6],
  [0.95, 6.1],
  [1.7, 4.6],
];

/** A zigzag that narrows to a point. */
const stroke = (spine: Vec2[], width: number): Vec2[] => [
  ...spine,
  ...spine
    .slice(0, -1)
    .map(([x, y], index): Vec2 => [x + width * (1 - index / spine.length), y + width * 0.5])
    .reverse(),
];

export default {
  name: 'lightning bolt',
  flashes: true,
  marks: [-8.5, 4, -3.5, 9, 0.8].map((x, index) => ({
    position: [x, 0, -12.5 - (index % 3) * 1.5],
    yaw: index % 2 ? 180 : 0,
    scale: 1 + (index % 3) * 0.12,
    phase: index / 5,
  })),
  model: {
    parts: [
      slab('#d9e6ff', [0, 0, 0], stroke(SPINE, 0.3), 0.06, { glow: 3, halo: 2.4 }),
      slab('#c9b8ff', [0, 0, 0], stroke(FORK, 0.14), 0.06, { glow: 3 }),
    ],
    // Five bolts take turns in a cycle of at least two seconds: never more than three flashes a second.
    ambient: {
      seconds: 2.6,
      tracks: [track('root', 'fade', [0, 0.3, 0.6, 0.8, 0.88, 0.92, 0.94, 0.94, 0.94, 0.94])],
    },
  },
} satisfies Scenery;

import { parts, rod, smoothed } from '../modelling/index.ts';
import { points } from '../scenery/blocks.ts';
import { sheet } from '../scenery/shore.ts';
import type { Scenery } from '../world.ts';

const BAY = smoothed(points(2.5, 16, 0.6, 6, -0.1, 1, 0.2, -2, 0, -6, 1.5, -12, 5, -22, 50, -26, 50, 16));

export default {
  name: 'inlet',
  marks: [{ position: [0, 0, 0] }],
  model: {
    parts: parts(
      sheet('#f4fbff', BAY, -0.1, 0.04),
      sheet('#2aa6dc', BAY, 0.35, 0.08, { gloss: 1, glow: 0.2 }),
      points(4, 1, 7, -0.5, 5, -4.5, 9, -3, 6.5, -7, 10, -8).map(([x, z]) =>
        rod('#c8f0ff', [x - 0.5, 0.09, z], [x + 0.5, 0.09, z], 0.035, { glow: 0.4 }),
      ),
    ),
  },
} satisfies Scenery;

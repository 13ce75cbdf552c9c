import { box, group, parts, repeat } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';

const LENGTH = 13;
const SLEEPERS = 15;

export default {
  name: 'camera rail',
  marks: [{ position: [0, 0, 0.4] }],
  model: {
    parts: parts(
      group(
        { glow: 1.8 },
        box('#3de8ff', [0, 0.08, -0.3], [LENGTH, 0.05, 0.05], { round: 0 }),
        box('#ff5fd2', [0, 0.08, 0.3], [LENGTH, 0.05, 0.05], { round: 0 }),
      ),
      repeat(SLEEPERS, (index) =>
        box('#39426e', [(index / (SLEEPERS - 1) - 0.5) * (LENGTH - 0.6), 0.03, 0], [0.12, 0.05, 0.86], {
          round: 0,
        }),
      ),
    ),
  },
} satisfies Scenery;

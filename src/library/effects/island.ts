import { ISLANDS } from '../islands.ts';
import { lathe, parts } from '../modelling/index.ts';
import { lump, points } from '../scenery/blocks.ts';
import type { Scenery } from '../world.ts';

const { centerZ, halfWidth, halfDepth, height } = ISLANDS.island;
// An ellipse must be this much wider than a rectangle to hold most of it.
const scale = [halfWidth * 1.25, height, halfDepth * 1.3] as const;
const STONE = ['#7d8494', '#b4bac6'] as const;

export default {
  name: 'island',
  marks: [{ position: [0, 0, centerZ] }],
  model: {
    parts: parts(
      lathe(['#c9a668', '#f0d9a2'], [0, 0, 0], points(1.3, -1.2, 1.16, 0.3, 1.04, 0.72, 0, 0.72), {
        scale,
        sides: 28,
      }),
      lathe(['#4f9e48', '#74c25a'], [0, 0, 0], points(1.03, 0.6, 1.01, 0.9, 0.96, 1, 0, 1), {
        scale,
        sides: 28,
      }),
      lump(STONE, [-5.2, 0.15, 0.9], [0.6, 0.45, 0.5]),
      lump(STONE, [-4.5, 0.1, 1.7], [0.32, 0.26, 0.3]),
      lump(STONE, [5.3, 0.15, 0.5], [0.5, 0.4, 0.5]),
    ),
  },
} satisfies Scenery;

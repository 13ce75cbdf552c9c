import type { Model } from '../model.ts';
import { around, group, parts, repeat, slab } from '../modelling/index.ts';
import { lump, points, post } from './blocks.ts';
import { swaying } from './movement.ts';

const FROND = points(0, 0, 1.2, 0.2, 2.3, -0.2, 3.1, -1.2, 2.5, 0.3, 1.3, 0.75);

/** 7 high, leaning toward +x. */
export const palm: Model = {
  parts: parts(
    repeat(6, (index) =>
      post(['#8a5a38', '#c4945a'], [index * index * 0.045, index * 1.02 - 0.2, 0], [0.24, 0.33], 1.1, {
        sides: 5,
        turn: [0, 0, -index * 5],
      }),
    ),
    group(
      { at: [1.35, 6, 0], turn: [12, 0, -10] },
      around(8, (index) =>
        slab(['#1f8a4f', '#6fd24f'], [0, 0, 0], FROND, 0.3, {
          faceted: true,
          turn: [35, 0, index % 2 ? 24 : -6],
          scale: 0.9,
        }),
      ),
      around(3, () => lump('#6b4026', [0, -0.35, 0.35], 0.3, { sides: 4 })),
    ),
  ),
  ...swaying(2),
};

import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { parts } from '../modelling/index.ts';
import { block } from './blocks.ts';
import { row } from './layout.ts';

/** Posts and two rails along x, centred on the origin. */
export const fence = (paint: Hex, posts: number, spacing: number, height = 1.7): Part[] =>
  parts(
    row(posts, spacing, () => block(paint, [0, 0, 0], [0.22, height, 0.22], { taper: [0.7, 0.7] })),
    [0.35, 0.72].map((share) => block(paint, [0, height * share, 0], [(posts - 1) * spacing, 0.18, 0.1])),
  );

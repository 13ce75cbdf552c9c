import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { group, lathe, parts } from '../modelling/index.ts';
import { block, pane, points, post } from './blocks.ts';

export const crate = (size: number, y = 0): Part[] =>
  group(
    { at: [0, y, 0], scale: size },
    block('#d6a162', [0, 0, 0], [1, 1, 1]),
    pane('#a8733f', [0, 0.5, 0.51], [0.76, 0.76]),
    pane('#d6a162', [0, 0.5, 0.52], [0.14, 1.1], { turn: [0, 0, 45] }),
  );

export const barrel = (paint: Hex = '#9a6238'): Part[] =>
  parts(
    lathe(paint, [0, 0, 0], points(0.6, 0, 0.78, 0.9, 0.6, 1.8, 0, 1.8), { sides: 8 }),
    [0.35, 1.33].map((y) => post('#3d3a48', [0, y, 0], 0.73, 0.12)),
  );

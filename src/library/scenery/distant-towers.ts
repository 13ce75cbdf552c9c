import { block } from './blocks.ts';
import { put, row, vary } from './layout.ts';

export const distantTowers = put(
  'skyline',
  [0, -80],
  row(21, 6.5, (index) =>
    block(['#a9c4e6', '#7f9fd4'], [0, 0, vary(index) * 8], [5, 7 + vary(index + 3) * 9, 4]),
  ),
);

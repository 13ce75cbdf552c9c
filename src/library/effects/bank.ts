import { lump } from '../scenery/blocks.ts';
import { shore } from '../scenery/shore.ts';

const STONE = ['#7d8494', '#b4bac6'] as const;

export default shore(
  'bank',
  '#74c25a',
  '#e3c88c',
  lump(STONE, [1.6, 0.35, -7], [0.7, 0.5, 0.55]),
  lump(STONE, [2.4, 0.2, 2.4], [0.4, 0.3, 0.35]),
  [-2.5, -4, -8].map((x) => lump(['#2f8a4c', '#5cb85a'], [x, 0.7, -9], [1.1, 0.8, 0.8])),
);

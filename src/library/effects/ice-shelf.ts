import { lump } from '../scenery/blocks.ts';
import { shore } from '../scenery/shore.ts';

const ICE = ['#a8d8f0', '#ffffff'] as const;

export default shore(
  'ice shelf',
  '#f2f8ff',
  '#a8d8f0',
  lump(ICE, [-1, 0.8, -9], [1.4, 1.3, 1]),
  lump(ICE, [-6, 0.6, -9.5], [1.8, 0.9, 1]),
  lump(ICE, [7, 0.1, -8], [1, 0.4, 0.8]),
);

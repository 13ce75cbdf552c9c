import { lump } from '../scenery/blocks.ts';
import { shore } from '../scenery/shore.ts';

const STONE = ['#9a8f88', '#cfc4b8'] as const;

export default shore(
  'strand',
  '#f0d9a2',
  '#f4fbff',
  lump(STONE, [0.4, 0.45, -8], [0.9, 0.6, 0.7]),
  lump(STONE, [-5, 0.4, -9], [0.6, 0.45, 0.5]),
);

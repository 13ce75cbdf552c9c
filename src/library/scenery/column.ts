import type { Hex } from '../../screenplay/screenplay.ts';
import type { Paint, Part } from '../model.ts';
import { block, post } from './blocks.ts';

export const column = (stone: Paint, trim: Hex, height: number): Part[] => [
  block(trim, [0, 0, 0], [1.7, 0.5, 1.7], { taper: [0.85, 0.85] }),
  post(stone, [0, 0.5, 0], [0.62, 0.52], height - 1, { sides: 10, faceted: true }),
  block(trim, [0, height - 0.5, 0], [1.2, 0.5, 1.2], { taper: [1.35, 1.35] }),
];

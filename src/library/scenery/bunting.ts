import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { decal, points } from './blocks.ts';
import { cycle, row } from './layout.ts';

export const PARTY_COLORS: readonly Hex[] = ['#ff5a6e', '#ffd23f', '#3fc7f4', '#7ddc6a', '#b77bff'];

/** A sagging string of pennants whose ends are at `y`. */
export const bunting = (count: number, y: number, glow = 0.2): Part[] =>
  row(count, 0.9, (index) => {
    const along = (2 * index) / (count - 1) - 1;
    return decal(
      cycle(PARTY_COLORS, index),
      [0, y + (along * along - 1) * count * 0.06, 0],
      points(-0.44, 0, 0, -0.8, 0.44, 0),
      {
        turn: [0, 0, along * 15],
        glow,
      },
    );
  });

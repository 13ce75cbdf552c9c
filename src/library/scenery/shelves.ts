import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { group, parts, repeat, type Parts } from '../modelling/index.ts';
import { block, decal, pane } from './blocks.ts';
import { cycle, row, vary } from './layout.ts';

const SHELF_HEIGHT = 1.35;

/** A case against a wall, with `stock` standing on each shelf. */
export const shelves = (
  wood: Hex,
  back: Hex,
  width: number,
  levels: number,
  stock: (level: number) => Parts,
): Part[] =>
  parts(
    pane(back, [0, (levels * SHELF_HEIGHT) / 2, 0.25], [width, levels * SHELF_HEIGHT]),
    row(2, width, () => block(wood, [0, 0, 0.6], [0.22, levels * SHELF_HEIGHT + 0.2, 1.2])),
    repeat(levels + 1, (level) => block(wood, [0, level * SHELF_HEIGHT, 0.6], [width, 0.18, 1.1])),
    repeat(levels, (level) => group({ at: [0, level * SHELF_HEIGHT + 0.18, 0.9] }, stock(level))),
  );

const SPINES: readonly Hex[] = ['#c8443c', '#e6b04a', '#2f8a80', '#3f62b0', '#f0e0c0', '#8a4a8a'];

export const books = (count: number, seed: number): Part[] =>
  row(count, 0.3, (index) => {
    const luck = vary(index + seed * 31);
    const height = 0.7 + vary(index * 3 + seed) * 0.35;
    return luck < 0.1 ? [] : pane(cycle(SPINES, Math.floor(luck * 60)), [0, height / 2, 0], [0.26, height]);
  });

export const bottles = (count: number, paints: readonly Hex[], glow = 0.3): Part[] =>
  row(count, 0.55, (index) => {
    const outline = [
      [-0.17, 0],
      [0.17, 0],
      [0.17, 0.55],
      [0.06, 0.7],
      [0.06, 0.95],
      [-0.06, 0.95],
      [-0.06, 0.7],
      [-0.17, 0.55],
    ] as const;
    return decal(cycle(paints, index), [0, 0, 0], outline, { glow, scale: [1, 0.8 + vary(index) * 0.25, 1] });
  });

import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { lathe } from '../modelling/index.ts';
import { lump, points } from './blocks.ts';
import { pulsing } from './movement.ts';

export const boulder = (shade: Hex, light: Hex): Model => ({
  parts: [
    lump([shade, light], [0, 0.4, 0], [1.2, 0.9, 1], { sides: 5, turn: [14, 20, 18] }),
    lump([shade, light], [1.15, 0.15, 0.5], [0.6, 0.45, 0.55], { sides: 4, turn: [-20, 0, 25] }),
  ],
});

const SHARD = points(0.26, -0.3, 0.42, 1.9, 0, 2.7);

/** A glowing cluster that takes a tint. */
export const crystal = (root: Hex, tip: Hex, glow: number): Model => ({
  parts: [
    lathe([root, tip], [0, 0, 0], SHARD, { sides: 5, turn: [0, 0, -6], halo: 1.6 }),
    lathe([root, tip], [-0.35, 0, 0.15], SHARD, { sides: 4, turn: [10, 0, 32], scale: 0.62 }),
    lathe([root, tip], [0.4, 0, 0.2], SHARD, { sides: 4, turn: [18, 0, -38], scale: 0.5 }),
  ].map((shard) => ({ ...shard, glow, gloss: 0.9, faceted: true })),
  coat: [tip, root],
  ambient: pulsing(0.35),
});

/** A flat-topped pillar of banded rock, 7 high. */
export const mesa = (foot: Hex, band: Hex, top: Hex): Model => ({
  parts: [
    lathe([foot, band], [0, -1, 0], points(6.5, 0, 4.2, 2.4, 3.3, 3.8)),
    lathe([band, top], [0, 2.8, 0], points(3.1, 0, 2.9, 2, 2.6, 2.1, 2.5, 3.9, 2.1, 4.2, 0, 4.2)),
    lathe([foot, top], [4, 0, 0.6], points(1.6, 0, 0.75, 2, 0.55, 5.4, 0, 5.6)),
  ].map((part) => ({ ...part, shape: { ...part.shape, sides: 6 }, faceted: true })),
});

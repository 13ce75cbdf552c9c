import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model, Part } from '../model.ts';
import { group } from '../modelling/index.ts';
import { block, patch } from './blocks.ts';
import { row } from './layout.ts';

/** The markings of a road that runs from left to right through the acting area. */
export const road = (dashes: Hex, edges: Hex, glow = 0): Part[] =>
  group(
    { name: 'road', at: [0, 0.03, ACTING_AREA.centerZ], glow },
    row(28, 4, () => patch(dashes, [0, 0, 0], [2, 0.22])),
    [-5, 5].map((z) => row(8, 16, () => patch(edges, [0, 0, z], [16, 0.16]))),
  );

export const streetLamp = (iron: Hex, light: Hex): Model => ({
  parts: [
    block(iron, [0, 0, 0], [0.4, 0.9, 0.4], { taper: [0.5, 0.5] }),
    block(iron, [0, 0, 0], [0.14, 4.6, 0.14]),
    block(light, [0, 4.6, 0], [0.36, 0.6, 0.36], { taper: [1.5, 1.5], glow: 1.2, halo: 1.2 }),
    block(iron, [0, 5.2, 0], [0.75, 0.35, 0.75], { taper: [0.1, 0.1] }),
  ],
});

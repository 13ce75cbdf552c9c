import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { lathe } from '../modelling/index.ts';
import { points } from './blocks.ts';
import { bobbing } from './movement.ts';

const PUFFS = [
  [0, 0.5, 0, 1.5],
  [-1.7, 0, 0.3, 1.1],
  [1.6, 0.1, 0.3, 1.2],
  [3, -0.2, 0, 0.75],
] as const;

const PUFF = points(0, -0.55, 0.95, -0.45, 1.15, 0, 0.98, 0.48, 0.56, 0.82, 0, 0.93);

export const cloud = (shade: Hex, light: Hex): Model => ({
  parts: PUFFS.map(([x, y, z, radius]) =>
    lathe([shade, light], [x, y, z], PUFF, { sides: 10, scale: radius, glow: 0.8 }),
  ),
  ambient: bobbing(0.05, 1),
});

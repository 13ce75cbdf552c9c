import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { ball } from '../modelling/index.ts';
import { bobbing } from './movement.ts';

const PUFFS = [
  [0, 0.5, 0, 1.5],
  [-1.7, 0, 0.3, 1.1],
  [1.6, 0.1, 0.3, 1.2],
  [3, -0.2, 0, 0.75],
] as const;

export const cloud = (shade: Hex, light: Hex): Model => ({
  parts: PUFFS.map(([x, y, z, radius]) =>
    ball([shade, light], [x, y, z], [radius * 1.15, radius * 0.85, radius], { glow: 0.45 }),
  ),
  ambient: bobbing(0.05, 1),
});

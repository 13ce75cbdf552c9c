import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { ball, lathe, parts } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';
import { beam, lump, points } from './blocks.ts';
import { row, spot, vary } from './layout.ts';
import { swaying } from './movement.ts';

/** A round-headed tree, 7 high, whose leaves take a tint. */
export const broadleaf = (shade: Hex = '#2c7d4c', light: Hex = '#8fd14f', bark: Hex = '#7a4e36'): Model => ({
  parts: parts(
    lathe(bark, [0, -0.4, 0], points(0.55, 0, 0.32, 0.9, 0.24, 4.4), { sides: 5 }),
    beam(bark, [0, 2, 0], [1.4, 3.8, 0.2], 0.24),
    (
      [
        [0, 5.1, 0, 2.1],
        [-1.5, 3.9, 0.4, 1.4],
        [1.7, 4.1, 0.3, 1.35],
      ] as const
    ).map(([x, y, z, radius]) =>
      ball([shade, light], [x, y, z], [radius, radius * 0.9, radius], { rough: 0.2, faceted: true }),
    ),
  ),
  coat: [light, shade],
  ...swaying(1.4),
});

/** Clumps of distant trees in an arc behind the set. */
export const treeline = (z: number, shade: Hex = '#2a7355', light: Hex = '#63b556'): Scenery => ({
  name: 'woods',
  model: {
    parts: row(6, 2.7, (index) =>
      lump([shade, light], [0, 1.2, vary(index) * 3], [2, 1.6 + vary(index + 4) * 1.6, 2], {
        turn: [12, index * 40, 0],
      }),
    ),
  },
  marks: [-48, -33, -16, 0, 17, 34, 49].map((x) => spot(x, z + (x * x) / 110, 0.8 + Math.abs(x) / 90, -x)),
});

import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { around, group, lathe, parts, repeat } from '../modelling/index.ts';
import type { Scatter, Scenery } from '../world.ts';
import { lump, points } from './blocks.ts';
import { vary } from './layout.ts';
import { swaying } from './movement.ts';

const BLADE = points(0.09, 0, 0, 1);

/** A tuft, about 0.6 high. */
export const grass = (root: Hex, tip: Hex): Model => ({
  parts: around(5, (index) =>
    lathe([root, tip], [0, 0, 0.12], BLADE, {
      sides: 3,
      turn: [10 + vary(index) * 25, 0, 0],
      scale: [0.8, 0.4 + vary(index + 3) * 0.35, 0.8],
    }),
  ),
  ...swaying(7, 2.6),
});

/** Three blooms that take a tint. They tilt toward +z. */
const flowers: Model = {
  parts: around(3, (index) => {
    const height = 0.4 + index * 0.14;
    return [
      lathe('#3f8f45', [0, 0, 0.35], BLADE, { sides: 3, scale: [0.5, height, 0.5] }),
      group(
        { at: [0, height, 0.35], turn: [50, -index * 120, 0], glow: 0.25 },
        lathe('#ffffff', [0, 0, 0], points(0, -0.03, 0.17, 0.05, 0, 0.02), { sides: 5 }),
        lathe('#ffc233', [0, 0.03, 0], points(0.07, 0, 0, 0.06), { sides: 4 }),
      ),
    ];
  }),
  coat: ['#ffffff'],
  ...swaying(6, 3),
};

export const flowerBeds = (...areas: Scatter[]): Scenery => ({
  name: 'flower',
  model: flowers,
  scatter: areas.map((area) => ({ ...area, yaw: [-50, 50] })),
});

export const bush = (shade: Hex, light: Hex): Model => ({
  parts: repeat(3, (index) =>
    lump([shade, light], [(index - 1) * 0.95, 0.45, vary(index) * 0.5], index === 1 ? 1.15 : 0.8, {
      turn: [20, index * 50, 15],
    }),
  ),
  coat: [light, shade],
  ...swaying(1.5),
});

/** Bulrushes, 2.5 high. */
export const reeds = (root: Hex, tip: Hex): Model => ({
  parts: parts(
    around(6, (index) =>
      lathe([root, tip], [0, 0, 0.25], BLADE, {
        sides: 3,
        turn: [6 + vary(index) * 16, 0, 0],
        scale: [1, 1.5 + vary(index + 5), 1],
      }),
    ),
    around(2, (index) => [
      lathe(tip, [0, 0, 0.15], BLADE, { sides: 3, scale: [0.6, 2.7 - index * 0.5, 0.6] }),
      lump('#6b4026', [0, 2.1 - index * 0.5, 0.15], [0.1, 0.35, 0.1], { sides: 4 }),
    ]),
  ),
  ...swaying(4, 3),
});

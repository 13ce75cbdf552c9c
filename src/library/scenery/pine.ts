import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { lathe, parts, repeat } from '../modelling/index.ts';
import { points, spike } from './blocks.ts';
import { row, vary } from './layout.ts';
import { swaying } from './movement.ts';

/** A conifer, 7 high. */
export const pine = (shade: Hex, light: Hex, bark: Hex = '#5b3d2e'): Model => ({
  parts: parts(
    lathe(bark, [0, -0.5, 0], points(0.34, 0, 0.24, 2.2), { sides: 5 }),
    repeat(4, (tier) =>
      spike([shade, light], [0, 1.2 + tier * 1.25, 0], 2 - tier * 0.38, 2.7 - tier * 0.2, {
        sides: 7,
        turn: [0, tier * 25, 0],
      }),
    ),
  ),
  coat: [light, shade],
  ...swaying(1.6),
});

/** Seven plain conifers in a ragged line, for the distance. */
export const pineRow = (shade: Hex, light: Hex): Model => ({
  parts: row(7, 2.3, (index) =>
    lathe([shade, light], [0, -0.5, vary(index) * 5], points(1.7, 0, 0.7, 3, 1.15, 2.9, 0, 6.5), {
      sides: 4,
      faceted: true,
      turn: [0, index * 37, 0],
      scale: 0.7 + vary(index + 9) * 0.55,
    }),
  ),
  ...swaying(0.5),
});

import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { ball, parts } from '../modelling/index.ts';
import { spike } from './blocks.ts';

/** A snowy summit 10 high, with two lower shoulders. */
export const peak = (foot: Hex, rock: Hex): Model => ({
  parts: parts(
    (
      [
        [0, 0, 1],
        [-6.5, 1, 0.62],
        [6, 2, 0.72],
      ] as const
    ).map(([x, z, scale]) => [
      spike([foot, rock], [x, -0.5, z], 9, 10.5, { sides: 5, scale, turn: [0, x * 9 + 12, 0] }),
      spike('#ffffff', [x, 5.6 * scale - 0.5, z], 4.5, 5.1, {
        sides: 5,
        scale,
        turn: [0, x * 9 + 22, 0],
        glow: 0.2,
      }),
    ]),
  ),
});

/** A rough pillar of rock, about 6 high. */
export const crag = (shade: Hex, light: Hex): Model => ({
  parts: [
    ball([shade, light], [0, 2, 0], [2.6, 4.4, 2.4], { rough: 0.4, faceted: true }),
    ball([shade, light], [1.9, 0.6, 1], [1.7, 2.2, 1.6], { rough: 0.4, faceted: true, turn: [0, 70, 10] }),
  ],
});

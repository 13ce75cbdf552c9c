import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { ball, group, mirrored, ring, slab, smoothed, tube } from '../modelling/index.ts';
import { brim, dome, hat } from './hats.ts';
import { CREAM, RED, STEEL } from './palette.ts';

export const hornedHelmet = (): Part[] =>
  hat(
    dome(STEEL, 1.04, 0.82, { gloss: 0.9 }),
    ring('#b5844a', [0, 0.02, 0], 1.02, 0.11),
    mirrored(
      tube(
        CREAM,
        [
          [0.85, 0.35, 0, 0.25],
          [1.4, 0.55, 0, 0.2],
          [1.6, 1, 0, 0.12],
          [1.48, 1.42, 0, 0.02],
        ],
        { name: 'horn' },
      ),
    ),
  );

export const fireHelmet = (badge: Hex): Part[] =>
  hat(
    group({ at: [0, 0, -0.2], scale: [1, 1, 1.15] }, brim(RED, 1.3, -0.12)),
    dome(RED, 1.04, 0.9, { gloss: 0.9 }),
    ball(RED, [0, 0.48, 0], [0.13, 0.54, 0.92]),
    slab(
      badge,
      [0, 0.42, 0.98],
      smoothed([
        [-0.36, -0.36],
        [0.36, -0.36],
        [0.36, 0.25],
        [0, 0.55],
        [-0.36, 0.25],
      ]),
      0.1,
      { turn: [-18, 0, 0], scale: 0.8 },
    ),
  );

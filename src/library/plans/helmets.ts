import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { ball, group, mirrored, ring, slab, starOutline, tube } from '../modelling/index.ts';
import { brim, dome, hat } from './hats.ts';
import { CREAM, INK, RED, STEEL } from './palette.ts';
import { symmetric } from './props/outlines.ts';

const SHIELD = symmetric([
  [0, -0.44],
  [0.26, -0.28],
  [0.36, 0],
  [0.36, 0.32],
  [0.16, 0.34],
  [0, 0.46],
]);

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
    group(
      { at: [0, 0.5, 1.02], turn: [-12, 0, 0], name: 'badge' },
      slab(badge, [0, 0, 0], SHIELD, 0.14, { gloss: 0.9 }),
      slab(INK, [0, 0, 0.02], SHIELD, 0.14, { scale: [0.78, 0.8, 1] }),
      slab(badge, [0, 0.02, 0.08], starOutline(5, 0.22, 0.1), 0.06),
    ),
  );

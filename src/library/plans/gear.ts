import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { box, group, rod, slab, tube, type Parts } from '../modelling/index.ts';
import { GOLD, LEATHER } from './palette.ts';

/** Gripped at the origin, and leaning out clear of a big head. */
export const carried = (name: string, ...items: Parts[]): Part[] =>
  group({ name, turn: [14, 0, -16] }, items);

export const sword = (grip: Hex = GOLD): Part[] =>
  carried(
    'sword',
    rod(LEATHER, [0, -0.15, 0], [0, 0.12, 0], 0.035),
    rod(grip, [-0.15, 0.13, 0], [0.15, 0.13, 0], 0.04, { gloss: 0.8 }),
    slab(
      '#e8f0fa',
      [0, 0.14, 0],
      [
        [-0.055, 0],
        [0.055, 0],
        [0.055, 0.68],
        [0, 0.82],
        [-0.055, 0.68],
      ],
      0.015,
      { bevel: 0.012, gloss: 1 },
    ),
  );

/** A pole that reaches `length` above the hand, with `tip` modelled round its end. */
export const staff = (name: string, paint: Hex, length: number, ...tip: Parts[]): Part[] =>
  carried(
    name,
    rod(paint, [0, -Math.min(0.55, length * 0.45), 0], [0, length, 0], 0.03),
    group({ at: [0, length, 0] }, tip),
  );

export const walkingStick = (): Part =>
  tube(
    LEATHER,
    [
      [0.04, -0.6, 0.12, 0.028],
      [0.02, -0.2, 0.12, 0.028],
      [0, 0.08, 0.11, 0.03],
      [0, 0.15, 0.02, 0.03],
      [0, 0.08, -0.08, 0.03],
    ],
    { name: 'walking stick' },
  );

export const prongs = (paint: Hex): Part[] => [
  tube(paint, [
    [-0.14, 0.3, 0, 0.012],
    [-0.13, 0.07, 0, 0.026],
    [0, 0, 0, 0.028],
    [0.13, 0.07, 0, 0.026],
    [0.14, 0.3, 0, 0.012],
  ]),
  tube(paint, [
    [0, 0, 0, 0.028],
    [0, 0.34, 0, 0.012],
  ]),
];

export const briefcase = (): Part[] =>
  group(
    { at: [0.04, -0.25, 0.02], turn: [0, 20, 0], name: 'briefcase' },
    box('#9a5f30', [0, 0, 0], [0.46, 0.32, 0.12]),
    box(GOLD, [0, 0.07, 0], [0.08, 0.07, 0.14]),
  );

import type { Thing } from '../../model.ts';
import { ball, cylinder, group, lathe, ring, slab, smoothed } from '../../modelling/index.ts';
import { burning, flame } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, RED, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

const FIN = smoothed(
  [
    [0.3, 1.3],
    [0.3, 1.2],
    [0.3, 0.5],
    [0.7, 0.35],
    [0.86, -0.15],
    [0.98, 0.2],
    [0.9, 0.85],
  ],
  1,
);

export default {
  synonyms: ['rocket ship', 'rocketship', 'space rocket'],
  category: 'vehicle',
  plan: 'prop',
  metres: 20,
  habitat: 'space',
  natural: 'float',
  bestYaw: 10,
  riderAction: 'ride',
  coat: [WHITE],
  parts: group(
    GLOSSY,
    lathe(WHITE, [0, 0, 0], [[0, 0.3], ...curved([0.36, 0.3], [0.6, 0.9], [0.6, 1.6], [0.44, 2.1])], {
      name: 'hull',
    }),
    lathe(RED, [0, 0, 0], curved([0.45, 2.08], [0.3, 2.52], [0, 2.85]), { name: 'nose' }),
    ring(RED, [0, 0.36, 0], 0.37, 0.06),
    cylinder(SLATE, [0, 0.2, 0], [0.34, 0.24], 0.24, { name: 'nozzle' }),
    hoop(STEEL, [0, 1.55, 0.56], 0.24, 0.06),
    ball(['#2f8be8', '#a5ecff'], [0, 1.55, 0.55], [0.24, 0.24, 0.09], { glow: 0.7, name: 'window' }),
    [0, 180, 90, 270].map((yaw) =>
      slab(RED, [0, 0, 0], FIN, 0.1, { turn: [0, yaw + 20, 0], bevel: 0.025, name: 'fin' }),
    ),
    flame([0, 0.2, 0], 0.9, [180, 0, 0]),
  ),
  ...burning([0, 0.2, 0]),
  sockets: { seat: { at: [0, 2.65, 0], width: 0.9 } },
} satisfies Thing;

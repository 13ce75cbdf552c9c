import type { Thing } from '../../model.ts';
import {
  ball,
  box,
  cone,
  cylinder,
  group,
  lathe,
  mirrored,
  parts,
  ring,
  tube,
} from '../../modelling/index.ts';
import { flame, flickering } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { PINE, SAND } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

const COPPER = '#6cc7ae';
const SHADE = '#4aa48f';

export default {
  synonyms: ['lady liberty'],
  category: 'building',
  plan: 'prop',
  metres: 93,
  habitat: 'city',
  bestYaw: 10,
  coat: [COPPER, SHADE],
  parts: parts(
    box(SAND, [0, 0.08, 0], [1.25, 0.16, 1.25], { name: 'pedestal' }),
    box(SAND, [0, 0.42, 0], [0.95, 0.6, 0.95], { taper: [0.82, 0.82], round: 0.03, name: 'pedestal' }),
    box(SAND, [0, 0.74, 0], [0.92, 0.1, 0.92]),
    lathe(COPPER, [0, 0.78, 0], curved([0.42, 0], [0.32, 0.6], [0.32, 1.15], [0.08, 1.34]), {
      scale: [1, 1, 0.85],
      name: 'robe',
    }),
    row(3, 0.18, (x) =>
      wire(
        SHADE,
        0.03,
        [
          [x - 0.06, 0.84, 0.33],
          [x * 0.8 - 0.04, 1.35, 0.28],
          [0.14 + x * 0.3, 1.92, 0.22],
        ],
        { name: 'robe' },
      ),
    ),
    ball(COPPER, [0, 2.28, 0.02], [0.22, 0.24, 0.22], { name: 'head' }),
    mirrored(ball(PINE, [0.08, 2.29, 0.22], 0.028)),
    ball(COPPER, [0, 2.23, 0.24], 0.04),
    ring(SHADE, [0, 2.41, 0.02], 0.2, 0.045, { name: 'crown' }),
    row(7, 25, (roll) =>
      group(
        { at: [0, 2.34, 0.06], turn: [0, 0, roll] },
        cone(COPPER, [0, 0.18, 0], 0.05, 0.3, { sides: 6, name: 'crown' }),
      ),
    ),
    tube(
      COPPER,
      [
        [-0.22, 1.9, 0, 0.14],
        [-0.48, 2.25, 0.03, 0.1],
        [-0.56, 2.7, 0.05, 0.075],
      ],
      { name: 'arm' },
    ),
    cylinder(SHADE, [-0.56, 2.84, 0.05], [0.04, 0.14], 0.24, { name: 'torch' }),
    flame([-0.56, 2.95, 0.05], 0.42),
    tube(
      COPPER,
      [
        [0.24, 1.9, 0, 0.12],
        [0.44, 1.55, 0.05, 0.1],
        [0.34, 1.45, 0.28, 0.075],
      ],
      { name: 'arm' },
    ),
    box(SHADE, [0.42, 1.68, 0.22], [0.28, 0.44, 0.08], { turn: [0, 15, -16], name: 'tablet' }),
  ),
  ...flickering([-0.56, 2.95, 0.05]),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, cylinder, group, lathe } from '../../modelling/index.ts';
import { BROWN, GOLD, RED, STEEL } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['broadsword'],
  category: 'object',
  plan: 'prop',
  affords: ['pointed'],
  metres: 1,
  habitat: 'castle',
  bestYaw: 5,
  coat: [STEEL],
  parts: group(
    { gloss: 0.9 },
    lathe(
      STEEL,
      [0, 0.66, 0],
      [
        [0.2, 0],
        [0.21, 1.55],
        [0, 1.95],
      ],
      { sides: 4, scale: [1, 1, 0.3], faceted: true, glow: 0.25, name: 'blade' },
    ),
    wire(
      GOLD,
      0.075,
      [
        [-0.46, 0.72, 0],
        [0, 0.62, 0],
        [0.46, 0.72, 0],
      ],
      { name: 'guard' },
    ),
    ball(RED, [0, 0.63, 0], [0.09, 0.09, 0.12], { glow: 0.7, name: 'jewel' }),
    cylinder(BROWN, [0, 0.38, 0], 0.075, 0.44, { gloss: 0, name: 'hilt' }),
    ball(GOLD, [0, 0.12, 0], 0.12, { name: 'pommel' }),
  ),
  sockets: { grip: { at: [0, 0.38, 0] } },
} satisfies Thing;

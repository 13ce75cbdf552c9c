import type { Thing } from '../../model.ts';
import { cone, group, lathe, ring } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, GLOSSY, WHITE } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['jug', 'water jug'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'kitchen',
  bestYaw: 0,
  coat: [BLUE],
  parts: group(
    GLOSSY,
    lathe(
      BLUE,
      [0, 0, 0],
      [
        [0, 0],
        ...curved([0.42, 0], [0.78, 0.5], [0.34, 1.3], [0.5, 1.75]),
        [0.43, 1.75],
        [0.36, 1.55],
        [0, 1.55],
      ],
    ),
    ring(WHITE, [0, 0.55, 0], 0.63, 0.055, { name: 'stripe' }),
    cone(BLUE, [-0.5, 1.76, 0], 0.24, 0.6, { turn: [0, 0, 205], scale: [1.3, 1, 1], name: 'spout' }),
    wire(
      BLUE,
      0.085,
      [
        [0.42, 1.5, 0],
        [0.9, 1.55, 0],
        [1.08, 1.1, 0],
        [0.62, 0.55, 0],
      ],
      { name: 'handle' },
    ),
  ),
  sockets: { grip: { at: [1.05, 1.1, 0] }, inside: { at: [0, 1.3, 0], width: 0.8 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, parts, rod, tube } from '../../modelling/index.ts';
import { BLUE, RED, SAND, STEEL, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, puck, tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['fishing pole'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  affords: ['tethered'],
  habitat: 'lake',
  bestYaw: 75,
  coat: [BLUE],
  parts: parts(
    tube(BLUE, [
      [0, 0.1, -1.2, 0.055],
      [0, 1.5, -0.2, 0.045],
      [0, 2.3, 0.8, 0.03],
      [0, 2.45, 1.5, 0.02],
    ]),
    rod(SAND, [0, 0.1, -1.2], [0, 0.65, -0.83], 0.08, { name: 'handle' }),
    puck(STEEL, [0, 0.68, -0.6], 0.18, 0.16, { turn: ACROSS, gloss: 0.9, name: 'reel' }),
    tile(WHITE, [0, 1.4, 1.5], [0.02, 2.1, 0.02], { name: 'line' }),
    ball([WHITE, RED], [0, 0.8, 1.5], 0.13, { name: 'float' }),
    wire(
      STEEL,
      0.025,
      [
        [0, 0.38, 1.5],
        [0, 0.15, 1.5],
        [0, 0.08, 1.6],
        [0, 0.24, 1.7],
      ],
      { name: 'hook' },
    ),
  ),
  sockets: { grip: { at: [0, 0.4, -1] } },
} satisfies Thing;

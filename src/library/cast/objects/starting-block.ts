import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BLUE, RED, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['starting blocks', 'diving block'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'swimming pool',
  coat: [BLUE],
  parts: parts(
    box(WHITE, [0, 0.5, 0], [1.2, 1, 1.1], { taper: [0.8, 0.8], gloss: 0.6 }),
    box(BLUE, [0, 1.08, 0], [1.3, 0.14, 1.35], { turn: [10, 0, 0] }),
    tile(RED, [0, 0.52, 0.51], [0.13, 0.55, 0.04], { turn: [-6, 0, 0] }),
    tile(RED, [-0.09, 0.7, 0.49], [0.24, 0.1, 0.04], { turn: [-6, 0, 35] }),
  ),
  sockets: { top: { at: [0, 1.15, 0], width: 1.2 } },
} satisfies Thing;

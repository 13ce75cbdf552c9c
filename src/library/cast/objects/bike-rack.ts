import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { GLOSSY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bicycle rack'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'high street',
  bestYaw: 50,
  coat: [STEEL],
  affords: ['rooted'],
  parts: parts(
    box(SLATE, [0, 0.05, 0], [2.6, 0.1, 1]),
    row(4, 0.7, (x) =>
      wire(
        STEEL,
        0.06,
        [
          [x, 0.1, -0.36],
          [x, 0.8, -0.36],
          [x, 1.15, 0],
          [x, 0.8, 0.36],
          [x, 0.1, 0.36],
        ],
        GLOSSY,
      ),
    ),
  ),
  sockets: { top: { at: [0.35, 1.2, 0], width: 0.7 } },
} satisfies Thing;

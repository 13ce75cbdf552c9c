import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { STEEL, WOOD } from '../../plans/props/palette.ts';
import { struts, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['coat hanger', 'clothes hanger'],
  category: 'object',
  plan: 'prop',
  metres: 0.42,
  habitat: 'bedroom',
  bestYaw: 8,
  flat: true,
  coat: [WOOD],
  parts: parts(
    struts(WOOD, 0.09, [
      [0, 0.8, 0],
      [1.2, 0.1, 0],
      [-1.2, 0.1, 0],
      [0, 0.8, 0],
    ]),
    wire(
      STEEL,
      0.055,
      [
        [0, 0.8, 0],
        [0.02, 1.08, 0],
        [0.24, 1.3, 0],
        [0, 1.55, 0],
        [-0.24, 1.33, 0],
      ],
      { name: 'hook' },
    ),
  ),
  sockets: { grip: { at: [0, 1.4, 0] }, top: { at: [0, 0.1, 0.1], width: 2 } },
} satisfies Thing;

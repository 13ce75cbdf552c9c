import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { BROWN, CREAM, LAMPLIGHT, STEEL, TEAL, WOOD } from '../../plans/props/palette.ts';
import { dome, puck, row, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['writing desk'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.4,
  habitat: 'office',
  coat: [WOOD],
  parts: parts(
    box(WOOD, [0, 1.18, 0], [2.4, 0.13, 1.15], { round: 0.06, name: 'top' }),
    box(WOOD, [0.72, 0.57, 0], [0.8, 1.14, 1], { round: 0.04 }),
    box(WOOD, [-1.05, 0.57, 0], [0.12, 1.14, 1]),
    row(3, 0.34, (y) => [
      box(CREAM, [0.72, 0.58 + y, 0.5], [0.66, 0.28, 0.07], { name: 'drawer' }),
      ball(BROWN, [0.72, 0.58 + y, 0.56], 0.05),
    ]),
    puck(TEAL, [-0.92, 1.28, -0.3], 0.17, 0.07),
    struts(STEEL, 0.025, [
      [-0.92, 1.28, -0.3],
      [-1.08, 1.7, -0.3],
      [-0.82, 2, -0.3],
    ]),
    dome(TEAL, [-0.7, 1.82, -0.3], 0.2, 0.24, { turn: [0, 0, 30], name: 'lamp' }),
    ball(LAMPLIGHT, [-0.69, 1.8, -0.3], 0.09, { glow: 2, halo: 0.3 }),
  ),
  sockets: { top: { at: [0.1, 1.245, 0.05], width: 1.3 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { GOLD, GREEN, YELLOW } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const PORES = points(-0.5, 0.22, -0.2, 0.42, 0.1, 0.18, 0.36, 0.4, 0.58, 0.2);

export default {
  synonyms: ['duster'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'kitchen',
  coat: [YELLOW, GOLD],
  parts: parts(
    box(YELLOW, [0, 0.3, 0], [1.6, 0.6, 1], { round: 0.14 }),
    box(GREEN, [0, 0.68, 0], [1.6, 0.22, 1], { round: 0.09, name: 'scourer' }),
    PORES.map(([x, y], index) => disc(GOLD, [x, y, 0.5], 0.06 + (index % 2) * 0.035, 0.02, { name: 'pore' })),
    points(0.45, 0.2, 0.15, 0.14, 0.68, 0.11).map(([x, radius]) =>
      ball('#e4f5ff', [x, 0.76 + radius, 0.1], radius, { gloss: 1, name: 'foam' }),
    ),
  ),
  sockets: { grip: { at: [0, 0.4, -0.45] } },
} satisfies Thing;

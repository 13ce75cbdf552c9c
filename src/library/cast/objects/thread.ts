import type { Thing } from '../../model.ts';
import { cylinder, parts, ring, tube } from '../../modelling/index.ts';
import { RED, SAND, STEEL } from '../../plans/props/palette.ts';
import { puck, row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['spool', 'spool of thread'],
  category: 'object',
  plan: 'prop',
  metres: 0.08,
  habitat: 'room',
  affords: ['rolls'],
  coat: [RED],
  parts: parts(
    row(2, 1.2, (y) => puck(SAND, [0, 0.69 + y, 0], 0.6, 0.18, { name: 'spool' })),
    cylinder(RED, [0, 0.69, 0], 0.44, 1.1),
    row(6, 0.17, (y) => ring(RED, [0, 0.69 + y, 0], 0.42, 0.075)),
    wire(RED, 0.03, [
      [0.3, 0.4, 0.4],
      [0.8, 0.2, 0.3],
      [0.85, 0.9, 0.2],
      [1.15, 1.45, 0.1],
    ]),
    tube(
      STEEL,
      [
        [1.05, 0.05, 0.1, 0.015],
        [1.15, 1.4, 0.1, 0.05],
      ],
      { gloss: 1, name: 'needle' },
    ),
  ),
  sockets: { grip: { at: [0, 0.7, -0.4] } },
} satisfies Thing;

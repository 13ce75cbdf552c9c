import type { Thing } from '../../model.ts';
import { ball, parts, ring } from '../../modelling/index.ts';
import { SAND, WOOD } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['lariat'],
  category: 'object',
  plan: 'prop',
  metres: 1.2,
  habitat: 'farm',
  coat: [SAND],
  parts: parts(
    wire(SAND, 0.06, [
      [0, 0, 0],
      [0, 0.5, 0],
      [0.1, 0.9, 0],
      [0.35, 1.15, 0],
    ]),
    ball(WOOD, [0.35, 1.15, 0], 0.11, { name: 'knot' }),
    ring(SAND, [1.15, 1.3, 0], 0.85, 0.06, { turn: [25, 0, 10] }),
  ),
  bestYaw: 0,
  sockets: { grip: { at: [0, 0.2, 0] } },
} satisfies Thing;

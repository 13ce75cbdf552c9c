import type { Thing } from '../../model.ts';
import { parts, ring } from '../../modelling/index.ts';
import { CREAM, TEAL } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['dog bed', 'cat bed', 'dog basket'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'room',
  coat: [TEAL],
  parts: parts(ring(TEAL, [0, 0.26, 0], 1.2, 0.26), puck(CREAM, [0, 0.1, 0], 1.15, 0.2, { name: 'cushion' })),
  sockets: { top: { at: [0, 0.2, 0], width: 2.2 }, inside: { at: [0, 0.2, 0], width: 2.2 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box } from '../../modelling/index.ts';
import { BLUE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['block'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  bestYaw: 35,
  coat: [BLUE],
  parts: [box(BLUE, [0, 0, 0], 1.5, { round: 0.08, gloss: 0.6 })],
  sockets: { top: { at: [0, 0.75, 0], width: 1.4 }, grip: { at: [0, -0.3, -0.75] } },
} satisfies Thing;

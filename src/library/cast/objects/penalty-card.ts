import type { Thing } from '../../model.ts';
import { box } from '../../modelling/index.ts';
import { YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['yellow card'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'stadium',
  flat: true,
  bestYaw: 5,
  coat: [YELLOW],
  parts: [box(YELLOW, [0, 0.7, 0], [1, 1.4, 0.06], { glow: 0.4 })],
  sockets: { grip: { at: [0, 0.1, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { YELLOW } from '../../plans/props/palette.ts';
import { bolt } from '../../plans/props/storm.ts';

export default {
  synonyms: ['thunderbolt', 'bolt of lightning'],
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'meadow',
  bestYaw: 0,
  flat: true,
  coat: [YELLOW],
  parts: parts(bolt([0, 0, 0], 3)),
  sockets: { grip: { at: [0, 1.5, 0] } },
} satisfies Thing;

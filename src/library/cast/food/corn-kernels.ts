import type { Thing } from '../../model.ts';
import { ball } from '../../modelling/index.ts';
import { GOLD, ORANGE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, strewn } from '../../plans/props/solids.ts';

export default {
  synonyms: ['kernel', 'corn kernel'],
  category: 'food',
  plan: 'prop',
  metres: 0.12,
  habitat: 'kitchen',
  matures: 'popcorn',
  coat: [YELLOW],
  parts: strewn(26, 0.8, (x, z, kernel) =>
    ball(
      alternate(kernel, YELLOW, GOLD, ORANGE),
      [x, 0.14 + (0.8 - Math.hypot(x, z)) * 0.75, z],
      [0.16, 0.15, 0.2],
      { turn: [0, kernel * 70, 0], gloss: 0.7 },
    ),
  ),
  sockets: { grip: { at: [0, 0.2, 0] } },
} satisfies Thing;

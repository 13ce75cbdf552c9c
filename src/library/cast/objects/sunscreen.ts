import type { Thing } from '../../model.ts';
import { box, group } from '../../modelling/index.ts';
import { BLUE, GLOSSY, ORANGE, YELLOW } from '../../plans/props/palette.ts';
import { disc, puck, radiating, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sunblock', 'sun cream', 'suntan lotion'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'beach',
  affords: ['drinkable'],
  flat: true,
  coat: [YELLOW],
  parts: group(
    GLOSSY,
    box(YELLOW, [0, 0.75, 0], [0.95, 1.5, 0.45], { round: 0.2 }),
    disc(ORANGE, [0, 0.8, 0.22], 0.19, 0.05, { name: 'sun' }),
    radiating(8, [0, 0.8, 0.23], () => tile(ORANGE, [0, 0.31, 0], [0.07, 0.14, 0.03])),
    puck(BLUE, [0, 1.64, 0], 0.24, 0.34, { name: 'cap' }),
  ),
  sockets: { grip: { at: [0, 0.4, -0.2] }, spout: { at: [0, 1.8, 0] } },
} satisfies Thing;

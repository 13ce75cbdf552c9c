import type { Thing } from '../../model.ts';
import { around, ball, group } from '../../modelling/index.ts';
import { ORANGE, PINK, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['flower garland', 'garland of flowers', 'flower necklace'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.4,
  habitat: 'beach',
  coat: [PINK],
  parts: group(
    { at: [0, -0.25, -0.25], turn: [42, 0, 0] },
    around(14, (flower) => [
      ball(alternate(flower, PINK, WHITE, ORANGE), [0, 0, 0.85], 0.21),
      ball(YELLOW, [0, 0.17, 0.92], 0.08),
    ]),
  ),
  bestYaw: 5,
  wornOn: 'neck',
  sockets: { grip: { at: [0, 0.15, -0.55], width: 1.15 } },
} satisfies Thing;

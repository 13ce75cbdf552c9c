import type { Thing } from '../../model.ts';
import { ball, group } from '../../modelling/index.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { BLUE, RED, TEAL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { flat, sideways } from '../../plans/props/solids.ts';

const BOARD = symmetric(curved([0.16, -1.45], [0.58, -0.6], [0.56, 0.7], [0, 1.55]));

export default {
  category: 'object',
  plan: 'prop',
  metres: 2.1,
  habitat: 'beach',
  bestYaw: 75,
  riderAction: 'glide',
  coat: [YELLOW],
  parts: group(
    { at: [0, 0.4, 0], turn: [-10, 0, 38], gloss: 0.8 },
    flat(YELLOW, [0, 0, 0], BOARD, 0.12, { bevel: 0.04, name: 'board' }),
    flat(WHITE, [0, 0, 0], BOARD, 0.13, { scale: [0.4, 1, 1] }),
    flat(RED, [0, 0, 0], BOARD, 0.14, { scale: [0.2, 1, 1] }),
    sideways(BLUE, 0, [[-0.8, 0], ...curved([-1.25, 0], [-1.18, -0.25], [-1.42, -0.55]), [-1, -0.38]], 0.05, {
      name: 'fin',
    }),
    ball(TEAL, [0, 0.03, -1.05], [0.25, 0.06, 0.3], { name: 'pad' }),
  ),
  sockets: { top: { at: [0, 0.47, 0], width: 1.4 }, grip: { at: [0.4, 0.64, 0] } },
} satisfies Thing;

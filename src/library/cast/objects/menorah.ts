import type { Thing } from '../../model.ts';
import { ball, parts, rod } from '../../modelling/index.ts';
import { GLOSSY, GOLD, SKY, YELLOW } from '../../plans/props/palette.ts';
import { hoop, puck } from '../../plans/props/solids.ts';

const STEP = 0.26;

export default {
  synonyms: ['hanukkiah'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'room',
  bestYaw: 0,
  coat: [GOLD],
  parts: parts(
    puck(GOLD, [0, 0.06, 0], 0.45, 0.12, GLOSSY),
    rod(GOLD, [0, 0.1, 0], [0, 1.65, 0], 0.06, GLOSSY),
    [1, 2, 3, 4].map((arm) =>
      hoop(GOLD, [0, 1.45, 0], arm * STEP, 0.045, { arc: 180, turn: [90, 0, 0], name: 'arm' }),
    ),
    [-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((arm) => {
      const [x, y] = [arm * STEP, arm ? 1.45 : 1.65];
      return [
        rod(SKY, [x, y, 0], [x, y + 0.36, 0], 0.05, { name: 'candle' }),
        ball(YELLOW, [x, y + 0.48, 0], [0.06, 0.11, 0.06], { glow: 2, name: 'flame' }),
      ];
    }),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

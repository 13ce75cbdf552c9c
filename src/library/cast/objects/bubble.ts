import type { Thing } from '../../model.ts';
import { ball, onBall, parts } from '../../modelling/index.ts';
import { PINK, SKY, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['soap bubble'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'park',
  natural: 'float',
  coat: [SKY, PINK],
  affords: ['buoyant', 'breakable'],
  parts: parts(
    ball([PINK, SKY], [0, 1, 0], 1, { gloss: 1, opacity: 0.6, glow: 0.4 }),
    onBall(
      [0, 1, 0],
      1,
      [-45, 35],
      ball(WHITE, [0, 0, 0], [0.22, 0.1, 0.03], { turn: [0, 0, 30], glow: 1, name: 'shine' }),
    ),
  ),
  sockets: { inside: { at: [0, 0.4, 0], width: 1.2 } },
} satisfies Thing;

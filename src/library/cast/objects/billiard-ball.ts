import type { Thing } from '../../model.ts';
import { ball, onBall, parts } from '../../modelling/index.ts';
import { INK, RED, WHITE } from '../../plans/props/palette.ts';
import { hoop, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pool ball', 'snooker ball'],
  category: 'object',
  plan: 'prop',
  metres: 0.06,
  habitat: 'room',
  affords: ['rolls'],
  bestYaw: 0,
  coat: [RED],
  parts: parts(
    ball(RED, [0, 0.7, 0], 0.7, { gloss: 1 }),
    [0, 180].map((across) =>
      onBall(
        [0, 0.7, 0],
        0.6,
        [across, 10],
        ball(WHITE, [0, 0, 0], [0.38, 0.38, 0.15]),
        row(2, 0.19, (y) => hoop(INK, [0, y, 0.135], 0.09, 0.03, { name: 'number' })),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.7, 0] } },
} satisfies Thing;

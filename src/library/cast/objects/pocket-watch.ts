import type { Thing } from '../../model.ts';
import { parts, repeat, revolve } from '../../modelling/index.ts';
import { clockFace } from '../../plans/props/furnishing.ts';
import { moving } from '../../plans/props/moving.ts';
import { GOLD } from '../../plans/props/palette.ts';
import { FORWARD, hoop, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['fob watch'],
  category: 'object',
  plan: 'prop',
  metres: 0.09,
  habitat: 'room',
  flat: true,
  bestYaw: 8,
  coat: [GOLD],
  parts: parts(
    puck(GOLD, [0, 0.7, 0], 0.7, 0.22, { turn: FORWARD, gloss: 1 }),
    clockFace([0, 0.7, 0.1], 0.58),
    puck(GOLD, [0, 1.46, 0], 0.13, 0.18),
    hoop(GOLD, [0, 1.68, 0], 0.17, 0.04),
    repeat(6, (link) =>
      hoop(GOLD, [0.2 + link * 0.14, 1.8 - link * link * 0.035, 0], 0.08, 0.025, { name: 'chain' }),
    ),
  ),
  ...moving([0, 0.7, 0.1], 4, revolve('hand', 'roll', undefined, -360)),
} satisfies Thing;

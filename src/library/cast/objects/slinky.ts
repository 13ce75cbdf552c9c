import type { Thing } from '../../model.ts';
import { group, repeat, ring } from '../../modelling/index.ts';
import { BLUE, GLOSSY, GREEN, ORANGE, PURPLE, RED, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['coil spring'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'room',
  affords: ['bounces'],
  bestYaw: 8,
  coat: [RED],
  parts: repeat(15, (coil) =>
    group(
      { at: [0, 0.05, 0], turn: [0, 0, (coil * 180) / 14] },
      ring(
        alternate(Math.floor(coil / 2.5), RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE),
        [0.85, 0, 0],
        0.42,
        0.05,
        GLOSSY,
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.9, 0] } },
} satisfies Thing;

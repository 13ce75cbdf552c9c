import type { Thing } from '../../model.ts';
import { parts, repeat, ring } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['gauze', 'bandage'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'hospital',
  bestYaw: 10,

  parts: parts(
    repeat(4, (turn) =>
      ring(WHITE, [0, 0.2 + turn * 0.24, 0], 0.5, 0.2, { turn: [0, 0, turn % 2 ? 8 : -8] }),
    ),
    tile(RED, [0, 0.56, 0.7], [0.44, 0.14, 0.05]),
    tile(RED, [0, 0.56, 0.7], [0.14, 0.44, 0.05]),
  ),
} satisfies Thing;

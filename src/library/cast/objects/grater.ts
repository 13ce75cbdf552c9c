import type { Thing } from '../../model.ts';
import { ball, box, parts, repeat } from '../../modelling/index.ts';
import { INK, RED, STEEL } from '../../plans/props/palette.ts';
import { hoop, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cheese grater'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'kitchen',
  coat: [STEEL],
  parts: parts(
    box(STEEL, [0, 0.8, 0], [1.2, 1.6, 0.8], { taper: [0.7, 0.6], gloss: 0.9, round: 0.04 }),
    tile(RED, [0, 0.06, 0], [1.26, 0.12, 0.86]),
    repeat(5, (line) =>
      row(3, 0.28 - line * 0.015, (x) =>
        ball(INK, [x, 0.32 + line * 0.26, 0.37 - line * 0.026], [0.07, 0.09, 0.02], { name: 'hole' }),
      ),
    ),
    hoop(RED, [0, 1.58, 0], 0.33, 0.08, { arc: 180, name: 'handle' }),
  ),
  sockets: { grip: { at: [0, 1.9, 0] }, spout: { at: [0, 0.1, 0] } },
} satisfies Thing;

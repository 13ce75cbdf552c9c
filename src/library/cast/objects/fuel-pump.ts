import type { Thing } from '../../model.ts';
import { ball, box, parts, rod } from '../../modelling/index.ts';
import { INK, RED, STEEL, STONE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { row, tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['gas pump', 'petrol pump'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'gas station',
  bestYaw: 15,
  coat: [RED],
  affords: ['rooted'],
  parts: parts(
    box(STONE, [0, 0.07, 0], [1.3, 0.14, 0.9]),
    box(RED, [0, 1.1, 0], [0.95, 2, 0.6], { round: 0.16, gloss: 0.7 }),
    box(WHITE, [0, 1.55, 0.28], [0.7, 0.55, 0.1]),
    row(3, 0.18, (x) => tile(INK, [x, 1.58, 0.33], [0.14, 0.24, 0.03])),
    ball(YELLOW, [0, 0.75, 0.3], [0.18, 0.24, 0.04]),
    wire(
      INK,
      0.055,
      [
        [0.45, 0.7, 0],
        [0.8, 0.35, 0],
        [1, 0.7, 0],
        [0.8, 1.3, 0],
      ],
      { name: 'hose' },
    ),
    box(YELLOW, [0.74, 1.42, 0], [0.2, 0.34, 0.14], { turn: [0, 0, 25], name: 'nozzle' }),
    rod(STEEL, [0.7, 1.55, 0], [0.48, 1.72, 0], 0.04),
  ),
  sockets: { spout: { at: [0.74, 1.42, 0] }, top: { at: [0, 2.1, 0], width: 0.7 } },
} satisfies Thing;

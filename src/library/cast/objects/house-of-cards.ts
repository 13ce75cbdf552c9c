import type { Part, Thing } from '../../model.ts';
import { group, mirrored, repeat } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

/** Two cards that lean together, with their feet at `y`. */
const tent = (x: number, y: number): Part[] =>
  group(
    { at: [x, y, 0], name: 'card' },
    mirrored(
      group(
        { at: [0.18, 0.4, 0], turn: [0, 0, 23] },
        tile(WHITE, [0, 0, 0], [0.05, 0.86, 0.6]),
        tile(RED, [0.02, 0, 0], [0.03, 0.72, 0.46]),
      ),
    ),
  );

export default {
  synonyms: ['card tower'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'room',
  affords: ['breakable'],
  bestYaw: 28,
  coat: [RED],
  parts: repeat(3, (storey) => [
    row(3 - storey, 0.74, (x) => tent(x, storey * 0.84)),
    row(2 - storey, 0.76, (x) =>
      tile(WHITE, [x, storey * 0.84 + 0.82, 0], [0.74, 0.04, 0.6], { name: 'card' }),
    ),
  ]),
  sockets: { top: { at: [0, 2.48, 0], width: 0.6 } },
} satisfies Thing;

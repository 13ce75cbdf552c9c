import type { Thing } from '../../model.ts';
import { parts, repeat } from '../../modelling/index.ts';
import { INK, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sudoku', 'crossword puzzle'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  affords: ['writable'],
  parts: parts(
    tile(WHITE, [0, 0.8, 0], [1.6, 1.6, 0.03]),
    row(6, 0.28, (at) => [
      tile(INK, [at, 0.8, 0], [0.03, 1.4, 0.04]),
      tile(INK, [0, 0.8 + at, 0], [1.4, 0.03, 0.04]),
    ]),
    repeat(7, (cell) =>
      tile(INK, [(((cell * 7) % 5) - 2) * 0.28, 0.24 + Math.floor(cell * 0.7) * 0.28, 0], [0.28, 0.28, 0.05]),
    ),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, parts, repeat } from '../../modelling/index.ts';
import { BROWN, CREAM, INK, RED } from '../../plans/props/palette.ts';
import { puck, tile } from '../../plans/props/solids.ts';

const SIDE = 6;
const CELL = 0.4;

export default {
  synonyms: ['draughts board', 'checkers board'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'room',
  bestYaw: 0,
  parts: parts(
    box(CREAM, [0, 0.05, 0], [SIDE * CELL + 0.15, 0.1, SIDE * CELL + 0.15], { round: 0.03, name: 'board' }),
    repeat((SIDE * SIDE) / 2, (square) => {
      const rank = square % SIDE;
      const file = Math.floor(square / SIDE) * 2 + (rank % 2);
      const [x, z] = [rank, file].map((index) => (index - (SIDE - 1) / 2) * CELL) as [number, number];
      const isManned = Math.abs(x) > CELL;
      return [
        tile(BROWN, [x, 0.1, z], [CELL, 0.02, CELL]),
        isManned ? puck(x < 0 ? RED : INK, [x, 0.18, z], 0.17, 0.16, { name: 'piece' }) : [],
      ];
    }),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { INK, STEEL } from '../../plans/props/palette.ts';
import { row, tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['phone charger', 'charging cable'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  coat: [INK],
  parts: parts(
    box(INK, [-0.6, 1, 0], [0.55, 0.65, 0.4]),
    row(2, 0.24, (x) => tile(STEEL, [x - 0.6, 1.45, 0], [0.08, 0.3, 0.06], { name: 'pin' })),
    wire(INK, 0.06, [
      [-0.6, 0.7, 0],
      [-0.4, 0.1, 0],
      [0.3, 0.3, 0],
      [0, 0.7, 0.1],
      [0, 0.15, 0.1],
      [0.7, 0.2, 0],
      [0.8, 0.9, 0],
    ]),
    tile(STEEL, [0.8, 1.02, 0], [0.18, 0.3, 0.08]),
  ),
} satisfies Thing;

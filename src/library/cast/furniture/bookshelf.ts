import type { Thing } from '../../model.ts';
import { box, mirrored, parts, repeat } from '../../modelling/index.ts';
import {
  BLUE,
  BROWN,
  CREAM,
  GREEN,
  ORANGE,
  PINK,
  RED,
  TEAL,
  WOOD,
  YELLOW,
} from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bookcase'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.9,
  habitat: 'room',
  coat: [WOOD],
  parts: parts(
    tile(BROWN, [0, 1.15, -0.24], [1.6, 2.2, 0.05]),
    mirrored(box(WOOD, [0.82, 1.15, 0], [0.11, 2.3, 0.56])),
    repeat(4, (shelf) => box(WOOD, [0, 0.1 + shelf * 0.72, 0], [1.72, 0.1, 0.56], { name: 'shelf' })),
    repeat(3, (shelf) =>
      row(7, 0.21, (x, index) => {
        const height = 0.42 + ((index * 3 + shelf * 2) % 4) * 0.045;
        return tile(
          alternate(index + shelf * 3, RED, CREAM, TEAL, YELLOW, BLUE, PINK, GREEN, ORANGE),
          [x, 0.15 + shelf * 0.72 + height / 2, 0.03],
          [0.18, height, 0.4],
          { name: 'book' },
        );
      }),
    ),
  ),
  sockets: { top: { at: [0, 2.31, 0], width: 1.2 } },
} satisfies Thing;

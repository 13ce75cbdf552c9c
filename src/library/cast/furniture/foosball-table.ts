import type { Thing } from '../../model.ts';
import { ball, box, parts, rod } from '../../modelling/index.ts';
import { BLUE, CREAM, GREEN, INK, RED, STEEL, WHITE, WOOD } from '../../plans/props/palette.ts';
import { alternate, corners, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['foosball', 'table football', 'table soccer'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.4,
  habitat: 'room',
  coat: [WOOD],
  parts: parts(
    box(WOOD, [0, 0.85, 0], [2.8, 0.4, 1.5]),
    tile(GREEN, [0, 1.06, 0], [2.6, 0.03, 1.3]),
    tile(WHITE, [0, 1.07, 0], [0.04, 0.03, 1.3]),
    corners(rod(INK, [1.2, 0, 0.6], [1.2, 0.8, 0.6], 0.09)),
    row(4, 0.62, (x, index) => [
      rod(STEEL, [x, 1.35, -0.95], [x, 1.35, 0.95], 0.03),
      rod(INK, [x, 1.35, 0.85], [x, 1.35, 1.1], 0.07),
      row(3, 0.42, (z) => [
        tile(alternate(index, RED, BLUE), [x, 1.3, z], [0.14, 0.38, 0.17]),
        ball(CREAM, [x, 1.56, z], 0.09),
      ]),
    ]),
  ),
  bestYaw: 10,
} satisfies Thing;

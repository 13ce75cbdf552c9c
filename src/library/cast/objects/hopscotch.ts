import type { Thing } from '../../model.ts';
import { group } from '../../modelling/index.ts';
import { BLUE, GREEN, ORANGE, PINK, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, tile } from '../../plans/props/solids.ts';

const SQUARES = [[0], [0], [-0.5, 0.5], [0], [-0.5, 0.5], [0]];

export default {
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'park',
  affords: ['rooted'],
  bestYaw: 0,
  parts: group(
    { scale: 0.7 },
    SQUARES.map((line, x) =>
      line.map((z) => [
        tile(WHITE, [x - 2.5, 0.02, z], [1.04, 0.04, 1.04]),
        tile(
          alternate(x + Math.ceil(z), PINK, BLUE, YELLOW, GREEN, ORANGE),
          [x - 2.5, 0.03, z],
          [0.84, 0.06, 0.84],
        ),
      ]),
    ),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, cone, mirrored } from '../../modelling/index.ts';
import { CREAM, GOLD, INK, PINK, RED, WHITE } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';
import { lorry } from '../../plans/wheeled.ts';

export default {
  synonyms: ['ice cream van', 'food truck'],
  metres: 6,
  habitat: 'park',
  ...lorry(
    PINK,
    box(CREAM, [0, 1.2, -0.5], [1.3, 1.2, 2.2], { round: 0.1 }),
    tile(PINK, [0, 0.78, -0.5], [1.33, 0.3, 2.1]),
    tile(INK, [0, 1.28, -0.5], [1.32, 0.5, 1.4], { name: 'hatch' }),
    mirrored(
      row(6, 0.26, (z, index) =>
        tile(alternate(index, RED, WHITE), [0.78, 1.58, z - 0.5], [0.36, 0.05, 0.26], {
          turn: [0, 0, -25],
          name: 'awning',
        }),
      ),
    ),
    cone(GOLD, [0, 2.35, -0.5], 0.24, 0.6, { turn: [180, 0, 0], name: 'cone' }),
    ball(PINK, [0, 2.48, -0.5], 0.29),
    ball(RED, [0, 2.8, -0.5], 0.08),
  ),
  bestYaw: 70,
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, parts, slab, starOutline } from '../../modelling/index.ts';
import { BLUE, BRICK, GOLD, STEEL, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'stadium',
  bestYaw: 8,
  coat: [WHITE],
  affords: ['rooted'],
  parts: parts(
    (
      [
        [0, 1, GOLD],
        [-1, 0.7, STEEL],
        [1, 0.5, BRICK],
      ] as const
    ).map(([x, height, medal]) => [
      box(WHITE, [x, height / 2, 0], [1, height, 1], { round: 0.04 }),
      tile(BLUE, [x, height, 0], [1.02, 0.06, 1.02]),
      slab(medal, [x, height / 2, 0.5], starOutline(5, height * 0.34, height * 0.15), 0.06),
    ]),
  ),
  sockets: { top: { at: [0, 1.03, 0], width: 1 } },
} satisfies Thing;

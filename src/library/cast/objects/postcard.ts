import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { NAVY, RED, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  parts: parts(
    tile(WHITE, [0, 0.6, 0], [1.8, 1.2, 0.03]),
    picture([-0.38, 0.6, 0.03], [0.86, 1], 0.15),
    tile(RED, [0.66, 0.95, 0], [0.26, 0.3, 0.05], { name: 'stamp' }),
    row(3, 0.17, (y) => tile(NAVY, [0.48, 0.42 + y, 0], [0.6, 0.04, 0.05], { name: 'address' })),
  ),
} satisfies Thing;

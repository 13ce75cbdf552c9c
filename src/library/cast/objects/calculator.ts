import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { LIME, ORANGE, SLATE, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'office',
  bestYaw: 10,
  flat: true,
  coat: [SLATE],
  parts: parts(
    box(SLATE, [0, 0.8, 0], [1.15, 1.6, 0.16]),
    tile(LIME, [0, 1.3, 0.08], [0.92, 0.32, 0.03], { name: 'display' }),
    row(4, 0.25, (x, column) =>
      row(4, 0.24, (y) =>
        tile(column > 2 ? ORANGE : WHITE, [x, 0.55 + y, 0.08], [0.19, 0.18, 0.06], { name: 'key' }),
      ),
    ),
  ),
} satisfies Thing;

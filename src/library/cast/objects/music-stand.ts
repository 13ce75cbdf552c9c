import type { Thing } from '../../model.ts';
import { around, group, parts, rod } from '../../modelling/index.ts';
import { INK, WHITE } from '../../plans/props/palette.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.3,
  habitat: 'theatre',
  parts: parts(
    around(3, () => rod(INK, [0, 0.5, 0], [0, 0.03, 0.5], 0.035)),
    rod(INK, [0, 0.5, 0], [0, 1.9, 0], 0.04),
    group(
      { at: [0, 2.1, 0.05], turn: [-18, 0, 0] },
      tile(INK, [0, 0, 0], [1.4, 0.95, 0.04]),
      tile(WHITE, [0, 0.04, 0.03], [1.2, 0.9, 0.02], { name: 'sheet music' }),
      row(4, 0.26, (x, index) =>
        group(
          { at: [x, (index % 2) * 0.2 - 0.2, 0.05] },
          disc(INK, [0, 0, 0], 0.08, 0.02),
          tile(INK, [0.065, 0.16, 0], [0.03, 0.32, 0.02]),
        ),
      ),
    ),
  ),
  sockets: { top: { at: [0, 1.7, 0.2], width: 1.1 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { PINK, TEAL, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, alternate, disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['roll of wallpaper', 'wall paper'],
  category: 'object',
  plan: 'prop',
  metres: 1.2,
  habitat: 'room',
  coat: [TEAL],
  parts: parts(
    tile(TEAL, [0, 1.2, 0], [1.1, 2.2, 0.03]),
    row(3, 0.36, (x, column) =>
      row(5, 0.4, (y) =>
        disc(alternate(column, WHITE, PINK), [x, 1.25 + y + (column % 2) * 0.15, 0.02], 0.09, 0.02),
      ),
    ),
    cylinder(TEAL, [0, 0.13, 0.1], 0.13, 1.1, { turn: ACROSS, name: 'roll' }),
    cylinder(WHITE, [0, 0.13, 0.1], 0.08, 1.12, { turn: ACROSS }),
  ),
  bestYaw: 10,
  flat: true,
} satisfies Thing;

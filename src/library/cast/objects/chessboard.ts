import type { Thing } from '../../model.ts';
import { ball, box, cone, group, parts } from '../../modelling/index.ts';
import { BROWN, CREAM, INK, WHITE } from '../../plans/props/palette.ts';
import { alternate, puck, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['chess board', 'chess set'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'room',
  bestYaw: 0,

  parts: parts(
    box(BROWN, [0, 0.04, 0], [2.1, 0.08, 1.5]),
    row(6, 0.32, (x, file) =>
      row(4, 0.32, (z, rank) =>
        tile(alternate(file + rank, CREAM, INK), [x, 0.085, z], [0.32, 0.02, 0.32], { name: 'square' }),
      ),
    ),
    [WHITE, INK].map((paint, side) =>
      [
        [0.8, -0.48, 1],
        [0.8, 0.16, 1.25],
        [0.48, -0.16, 0.7],
        [0.48, 0.48, 0.7],
      ].map(([x, z, tall]) =>
        group(
          { at: [side ? x! : -x!, 0.09, z!], scale: [1, tall!, 1], name: 'piece' },
          cone(paint, [0, 0, 0], 0.14, 0.5),
          puck(paint, [0, 0.34, 0], 0.1, 0.05),
          ball(paint, [0, 0.46, 0], 0.09),
        ),
      ),
    ),
  ),
  sockets: { top: { at: [0, 0.1, 0], width: 0.6 } },
} satisfies Thing;

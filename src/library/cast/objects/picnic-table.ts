import type { Thing } from '../../model.ts';
import { box, mirrored, parts } from '../../modelling/index.ts';
import { BROWN, RED, WHITE, WOOD } from '../../plans/props/palette.ts';
import { corners, row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'furniture',
  plan: 'prop',
  metres: 2,
  habitat: 'park',
  coat: [WOOD],
  affords: ['worktop', 'breakable'],
  riderAction: 'sit',
  parts: parts(
    box(WOOD, [0, 1.05, 0], [2.6, 0.1, 1.15], { name: 'top' }),
    tile(WHITE, [0, 1.03, 0], [1.6, 0.17, 1.19], { name: 'cloth' }),
    row(6, 0.266, (x, file) =>
      row(4, 0.3, (z, rank) =>
        (file + rank) % 2 ? tile(RED, [x, 1.03, z], [0.266, 0.19, 0.31], { name: 'cloth' }) : [],
      ),
    ),
    [1, -1].map((side) => box(WOOD, [0, 0.55, side], [2.6, 0.09, 0.36], { name: 'bench' })),
    corners(tile(BROWN, [1, 0.52, 0.55], [0.1, 1.15, 0.15], { turn: [-28, 0, 0] })),
    mirrored(tile(BROWN, [1, 0.46, 0], [0.1, 0.12, 2.2])),
  ),
  sockets: { top: { at: [0, 1.13, 0], width: 2 }, seat: { at: [0, 0.6, 1], width: 1.2 } },
} satisfies Thing;

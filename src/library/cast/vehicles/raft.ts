import type { Thing } from '../../model.ts';
import { cylinder, parts, rod } from '../../modelling/index.ts';
import { BROWN, CREAM, SAND, WOOD } from '../../plans/props/palette.ts';
import { alternate, disc, FORWARD, hoop, row, sideways } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 3,
  habitat: 'lake',
  natural: 'sail',
  bestYaw: 50,
  riderAction: 'sit',
  coat: [WOOD, BROWN],
  parts: parts(
    row(6, 0.36, (x, index) => [
      cylinder(alternate(index, WOOD, BROWN), [x, 0.2, 0], 0.2, 2.6, { turn: FORWARD, name: 'log' }),
      disc(SAND, [x, 0.2, 0], 0.15, 2.63),
      [0.95, -0.95].map((z) => hoop(CREAM, [x, 0.2, z], 0.2, 0.035)),
    ]),
    rod(BROWN, [0, 0.3, -1], [0, 2, -1], 0.045, { name: 'mast' }),
    sideways(CREAM, 0, points(-1, 2, -1, 1.3, -0.2, 1.6), 0.04, { name: 'flag' }),
  ),
  sockets: { seat: { at: [0, 0.42, 0.1], width: 1.2 }, top: { at: [0, 0.4, 0.1], width: 1.6 } },
} satisfies Thing;

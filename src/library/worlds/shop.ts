import type { Part } from '../model.ts';
import { around, repeat } from '../modelling/index.ts';
import { beam, block, circle, decal, lump, pane, points } from '../scenery/blocks.ts';
import { PARTY_COLORS } from '../scenery/bunting.ts';
import { crate } from '../scenery/cargo.ts';
import { pendants } from '../scenery/fittings.ts';
import { against, chequers, indoors, onEachWall, walls } from '../scenery/indoors.ts';
import { cycle, put, row, set } from '../scenery/layout.ts';
import { bottles, shelves } from '../scenery/shelves.ts';
import type { World } from '../world.ts';

const groceries = (level: number): Part[] =>
  level % 2
    ? bottles(7, [cycle(PARTY_COLORS, level), cycle(PARTY_COLORS, level + 2)])
    : row(5, 0.8, (index) => [
        pane(cycle(PARTY_COLORS, level + (index >> 1)), [0, 0.48, 0], [0.66, 0.96]),
        pane('#ffffff', [0, 0.55, 0.01], [0.44, 0.3]),
      ]);

const produce = row(3, 1.5, (bin) => [
  crate(1.4),
  around(5, (index) =>
    lump(
      cycle(['#f0443c', '#ffa82a', '#8ad04a'] as const, bin),
      [0, index ? 1.5 : 1.8, index ? 0.42 : 0],
      0.3,
      { faceted: false },
    ),
  ),
]);

const trolley = [
  repeat(3, (index) => block('#b8c4d8', [0, 1 + index * 0.35, 0], [1.7 + index * 0.2, 0.07, 1.2])),
  row(5, 0.42, () => block('#b8c4d8', [0, 1, 0.6], [0.06, 0.75, 0.06])),
  beam('#b8c4d8', [0.7, 0.3, 0.5], [1.3, 2.2, 0.5], 0.08),
  block('#f0443c', [1.3, 2.15, 0], [0.16, 0.16, 1.3]),
  block('#b8c4d8', [0, 0.3, 0], [1.7, 0.08, 1.1]),
  row(2, 1.4, () => decal('#34384c', [0, 0.18, 0.56], circle(0.18, 8))),
];

export default {
  ...indoors('#eef0e4', ['#e8dcc0', '#b8b098'], 0.3),
  places: [
    'store',
    'supermarket',
    'market',
    'grocery store',
    'mall',
    'shopping mall',
    'pharmacy',
    'boutique',
    'convenience store',
    'toy store',
    'kiosk',
    'aisle',
  ],
  hints: ['shopping', 'grocery', 'checkout', 'cashier', 'retail', 'vending machine'],
  scenery: [
    set('shop', [
      walls(['#ffd890', '#e8a868'], '#3f9c68', '#ffffff'),
      chequers('#8ab894'),
      [-24.4, -20, -15.6, -8.8, -4.4, 0, 4.4, 8.8, 15.6, 20, 24.4].map((along, bay) =>
        against(
          'shelves',
          along,
          shelves('#f0e8d8', '#3f6460', 4.3, 4, (level) => groceries(level + bay)),
        ),
      ),
      onEachWall('awning', (width) =>
        row(width, 1, (index) =>
          decal(
            index % 2 ? '#ffffff' : '#f0544a',
            [0, 6.3, 1.6],
            points(-0.5, 1.8, -0.5, 0, 0, -0.3, 0.5, 0, 0.5, 1.8),
            { turn: [-35, 0, 0] },
          ),
        ),
      ),
      put('fruit', [-7.2, -9.8, 18], produce),
      put('trolley', [7, -9.2, -15], trolley),
    ]),
    pendants('#3f9c68', 8.4),
  ],
} satisfies World;

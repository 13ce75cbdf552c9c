import armchair from '../cast/furniture/armchair.ts';
import lamp from '../cast/furniture/lamp.ts';
import type { Part } from '../model.ts';
import { group, repeat } from '../modelling/index.ts';
import { archway, block, decal, pane } from '../scenery/blocks.ts';
import { landmark, still } from '../scenery/borrow.ts';
import { PARTY_COLORS } from '../scenery/bunting.ts';
import { rug, table } from '../scenery/fittings.ts';
import { against, floorboards, indoors, walls } from '../scenery/indoors.ts';
import { cycle, put, row, set, spot } from '../scenery/layout.ts';
import { books, shelves } from '../scenery/shelves.ts';
import type { World } from '../world.ts';

const WOOD = '#8a5434';

const bookcase = (seed: number): Part[] =>
  shelves(WOOD, '#3a2228', 4.4, 9, (level) => books(14, level + seed));

const ladder = group(
  { at: [0, 0, 2.6], turn: [-10, 0, 0] },
  row(2, 1.1, () => block('#e0b060', [0, 0, 0], [0.12, 8, 0.12])),
  repeat(9, (rung) => block('#e0b060', [0, 0.6 + rung * 0.85, 0], [1.1, 0.1, 0.1])),
);

export default {
  ...indoors('#5c3c38', ['#a8744c', '#5c3830'], 0.3),
  places: ['bookshop', 'bookstore', 'book store', 'study', 'archive', 'reading room'],
  hints: ['reading', 'studying', 'literature', 'novel', 'encyclopedia', 'manuscript'],
  shafts: 0.5,
  scenery: [
    set('library', [
      walls(['#2f5c54', '#1c3838'], '#5c3828', WOOD),
      floorboards('#5c3828'),
      rug('#e0b060', '#8a2c3c'),
      against(
        'window',
        0,
        decal(WOOD, [0, 2.4, 0.1], archway(5.6, 8)),
        decal(['#fff0c8', '#8ac0e8'], [0, 2.7, 0.14], archway(5, 7.4), { glow: 0.6 }),
        row(2, 1.7, () => pane(WOOD, [0, 6.3, 0.16], [0.12, 7.2])),
        [5, 7.4].map((y) => pane(WOOD, [0, y, 0.16], [5, 0.12])),
      ),
      [5.8, 10.2, 16, 20.4, 24.8].map((along) => [
        against('bookcase', along, bookcase(along)),
        against('bookcase', -along, bookcase(-along)),
      ]),
      against('ladder', -6.4, ladder),
      put(
        'desk',
        [7.6, -10.4, -20],
        table('#a8683c', WOOD, 4),
        group({ at: [1, 0, 0] }, still(lamp, 1.6, 2)),
        repeat(3, (index) =>
          block(cycle(PARTY_COLORS, index), [-0.8, 2 + index * 0.22, 0], [1.1, 0.2, 0.8], {
            turn: [0, index * 20, 0],
          }),
        ),
      ),
    ]),
    landmark('armchair', armchair, spot(-9.4, -9.4, 2.6, 40)),
  ],
} satisfies World;

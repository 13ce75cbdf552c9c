import bed from '../cast/furniture/bed.ts';
import lamp from '../cast/furniture/lamp.ts';
import { group, starOutline } from '../modelling/index.ts';
import { block, circle, decal, pane } from '../scenery/blocks.ts';
import { landmark, still } from '../scenery/borrow.ts';
import { curtains, glazing, pendants, picture, rug } from '../scenery/fittings.ts';
import { against, floorboards, indoors, stripes, walls } from '../scenery/indoors.ts';
import { row, set, spot, vary } from '../scenery/layout.ts';
import { books, shelves } from '../scenery/shelves.ts';
import type { World } from '../world.ts';

const NIGHT = ['#5a54b8', '#141a54'] as const;

const wardrobe = [
  block('#f0dcc0', [0, 0, 0.9], [3.4, 5.8, 1.8]),
  row(2, 1.6, (index) => [
    pane('#dcc09c', [0, 3, 1.82], [1.35, 5]),
    decal('#b8863f', [0.45 - index * 0.9, 3, 1.84], circle(0.1, 6)),
  ]),
];

export default {
  ...indoors('#6a5a9c', ['#c8966c', '#80587a']),
  places: ['nursery', 'dormitory', 'dorm', 'hotel room', 'playroom', 'bedchamber'],
  hints: ['bedtime', 'pillow', 'blanket', 'lullaby', 'wardrobe', 'nap', 'crib'],
  scenery: [
    set('bedroom', [
      walls(['#9a86d0', '#5f54a4'], '#e8d4e0', '#fff4ec'),
      stripes(['#a896da', '#6a5fb0'], 1.4, 0.6, [2.6, 12]),
      floorboards('#8a6050'),
      rug('#fff0e4', '#f0a8b8'),
      against(
        'window',
        0,
        glazing(5, 4.4, 3, NIGHT),
        decal('#fff4c8', [1.7, 6.5, 0.14], circle(0.55), { glow: 1.2 }),
        curtains('#e07a98', '#f5a0b4', 5.4, 8),
      ),
      against('wardrobe', 9, wardrobe),
      against(
        'bedside table',
        5.6,
        block('#f0dcc0', [0, 0, 0.9], [1.7, 1.8, 1.5]),
        group({ at: [0, 0, 0.9] }, still(lamp, 1.9, 1.8)),
      ),
      against(
        'stars',
        -8,
        row(5, 1.2, (index) =>
          decal('#ffe8a0', [0, 5.2 + vary(index) * 1.6, 0.1], starOutline(5, 0.36, 0.16), { glow: 1 }),
        ),
      ),
      against(
        'bookcase',
        -17,
        shelves('#f0dcc0', '#b89a80', 4, 3, (level) => books(12, level)),
      ),
      against('picture', 17, picture(3, 5, ['#ffd8e0', '#a890e8'], '#4f4a94')),
    ]),
    landmark('bed', bed, spot(-7.6, -11.8, 3.4, 25)),
    pendants('#ffe0b0', 7, [-10.5]),
  ],
} satisfies World;

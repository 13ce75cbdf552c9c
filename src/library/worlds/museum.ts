import vase from '../cast/objects/vase.ts';
import { ring, tube } from '../modelling/index.ts';
import { block, lump, post, spike } from '../scenery/blocks.ts';
import { still } from '../scenery/borrow.ts';
import { PARTY_COLORS } from '../scenery/bunting.ts';
import { column } from '../scenery/column.ts';
import { picture } from '../scenery/fittings.ts';
import { against, floorboards, indoors, walls } from '../scenery/indoors.ts';
import { cycle, put, row, set } from '../scenery/layout.ts';
import type { World } from '../world.ts';

const MARBLE = ['#d8ccc0', '#fffaf0'] as const;

const plinth = block(MARBLE, [0, 0, 0], [1.4, 2, 1.4]);

const cordon = [
  row(2, 3.2, () => [
    post('#e6b84a', [0, 0, 0], [0.14, 0.05], 1.5, { sides: 6 }),
    lump('#e6b84a', [0, 1.55, 0], 0.15),
  ]),
  tube('#c8203c', [
    [-1.6, 1.35, 0, 0.06],
    [0, 0.8, 0, 0.06],
    [1.6, 1.35, 0, 0.06],
  ]),
];

export default {
  ...indoors('#e8d8cc', ['#c89460', '#8a5c48'], 0.45),
  places: [
    'gallery',
    'art gallery',
    'science museum',
    'exhibition',
    'louvre',
    'art studio',
    'atelier',
    'showroom',
  ],
  hints: ['exhibit', 'artifact', 'artefact', 'sculpture', 'fossil', 'curator'],
  scenery: [
    set('museum', [
      walls(['#a83c48', '#6b2438'], MARBLE, '#fffaf0', 1.8),
      floorboards('#94643f'),
      against('painting', 0, picture(5.2, 5.2, ['#ffe0a8', '#5a9cd8'], '#3f6a78')),
      against('painting', -7.9, picture(3.2, 5.2, ['#3f62b0', '#141c54'], '#1c3c48')),
      against('painting', 7.9, picture(3.2, 5.2, ['#ffd86b', '#f0704a'], '#7a3460')),
      [17, 23, 29].map((along) =>
        [-1, 1].map((side) =>
          against(
            'painting',
            side * along,
            picture(3.4, 5, ['#e8f8e0', cycle(PARTY_COLORS, along + side)], '#3f7a58'),
          ),
        ),
      ),
      [-11.6, -4.5, 4.5, 11.6].map((x) => put('column', [x, -14.2], column(MARBLE, MARBLE[1], 12))),
      put('vase', [-6.2, -10.6], plinth, still(vase, 1.8, 2)),
      put(
        'sculpture',
        [6.4, -10.6],
        plinth,
        ring('#e6b84a', [0, 2.95, 0], 0.75, 0.22, { turn: [80, 25, 0], gloss: 1 }),
        spike('#3fb0b8', [0, 2, 0], 0.5, 1.3, { sides: 4 }),
      ),
      put('cordon', [-7.6, -8.8, 15], cordon),
      put('cordon', [7.6, -8.8, -15], cordon),
    ]),
  ],
} satisfies World;

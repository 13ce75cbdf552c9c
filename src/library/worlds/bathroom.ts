import type { Hex } from '../../screenplay/screenplay.ts';
import bathtub from '../cast/furniture/bathtub.ts';
import sink from '../cast/furniture/sink.ts';
import toilet from '../cast/furniture/toilet.ts';
import type { Part } from '../model.ts';
import { group } from '../modelling/index.ts';
import { block, circle, decal, pane, patch } from '../scenery/blocks.ts';
import { landmark, still } from '../scenery/borrow.ts';
import { bubbles } from '../scenery/bubbles.ts';
import { glazing, pendants } from '../scenery/fittings.ts';
import { against, chequers, indoors, walls, wallTiles } from '../scenery/indoors.ts';
import { put, row, set, spot } from '../scenery/layout.ts';
import { crossing } from '../scenery/movement.ts';
import type { World } from '../world.ts';

const towel = (paint: Hex): Part[] => [
  block(paint, [0, 2.4, 0.3], [0.9, 1.7, 0.14]),
  pane('#ffffff', [0, 2.7, 0.39], [0.9, 0.14]),
];

export default {
  ...indoors('#d4eef0', ['#f0f6f6', '#bcd8dc'], 0.35),
  places: [
    'shower',
    'restroom',
    'washroom',
    'lavatory',
    'spa',
    'sauna',
    'laundry room',
    'laundromat',
    'salon',
    'barbershop',
  ],
  hints: ['bath', 'bathing', 'soap', 'shampoo', 'towel', 'toothpaste', 'shaving', 'makeup'],
  scenery: [
    set('bathroom', [
      walls(['#ffe0cc', '#f0a898'], ['#4fb8c8', '#8adce0'], '#ffffff', 6),
      wallTiles('#e8fcfc', 6),
      chequers('#a8d8e0', 1.8),
      against('window', 0, glazing(3.4, 2.6, 5)),
      against(
        'mirror',
        5,
        decal('#e0b050', [0, 5, 0.2], circle(1.35, 24)),
        decal(['#b8dcf5', '#ffffff'], [0, 5, 0.22], circle(1.2, 24), { glow: 0.5 }),
      ),
      against('sink', 5, group({ at: [0, 0, 1.1] }, still(sink, 3.1))),
      against('toilet', 8.6, group({ at: [0, 0, 1.5], turn: [0, -15, 0] }, still(toilet, 3))),
      against('towel', -10.6, towel('#ff8a8a')),
      [-16, 16].map((along) =>
        against(
          'towel',
          along,
          row(2, 1.1, (index) => towel(index ? '#ffd86b' : '#ff8a8a')),
        ),
      ),
      put('bath mat', [-6, -8.8], patch('#ff9a94', [0, 0.03, 0], [4, 1.8])),
    ]),
    landmark('bathtub', bathtub, spot(-6, -12.6, 4.8)),
    {
      ...bubbles,
      scatter: [
        {
          count: 12,
          x: [-8.5, -3.5],
          y: [4.5, 5],
          z: [-13, -11],
          scale: [0.12, 0.3],
          yaw: [0, 0],
          path: crossing([0, 5, 0]),
        },
      ],
    },
    pendants('#ffffff', 7, [9]),
  ],
} satisfies World;

import { block, pane, patch, post } from '../scenery/blocks.ts';
import { treeline } from '../scenery/broadleaf.ts';
import { tube } from '../modelling/index.ts';
import { put, row, set, spot } from '../scenery/layout.ts';
import { GREEN_HILLS, motes, outdoors } from '../scenery/outdoors.ts';
import { parkedCar, TYRE } from '../scenery/parked-car.ts';
import type { World } from '../world.ts';

const RED = '#e8433f';
const WHITE = '#f6f5f2';

const pump = [
  block('#c5cedb', [0, 0, 0], [2.8, 0.25, 1.6]),
  block(RED, [0, 0.25, 0], [1.5, 3, 0.9]),
  pane(WHITE, [0, 2.45, 0.47], [1.25, 1.2], { glow: 0.4 }),
  [2.7, 2.25].map((y) => pane(TYRE, [0, y, 0.49], [0.9, 0.28])),
  pane('#ffcf3a', [0, 1.2, 0.47], [1.5, 0.25]),
  tube(TYRE, [
    [0.75, 2.9, 0, 0.08],
    [1.3, 2, 0, 0.08],
    [1.2, 0.8, 0.1, 0.08],
    [0.92, 1.8, 0.3, 0.08],
  ]),
  block('#3fae5a', [0.9, 1.8, 0.3], [0.24, 0.55, 0.24]),
];

export default {
  ...outdoors('day', 160),
  places: ['petrol station', 'filling station', 'service station', 'fuel station', 'truck stop'],
  hints: ['gasoline', 'petrol'],
  ground: { colors: ['#a8c45a', '#6aa552'] },
  ridges: GREEN_HILLS,
  scenery: [
    set('gas station', [
      put(
        'forecourt',
        [0, -8],
        row(6, 12, () => patch('#7c8296', [0, 0.015, 0], [12, 34])),
      ),
      [-5.2, 0, 5.2].map((x) => put('fuel pump', [x, -11], pump)),
      put(
        'canopy',
        [0, -12.5],
        row(2, 15.6, () => post(WHITE, [0, 0, 0], 0.3, 5.4)),
        block(WHITE, [0, 5.4, 0], [18, 1.1, 6], { glow: 0.3 }),
        block(RED, [0, 5.7, 0], [18.1, 0.55, 6.1]),
      ),
      put(
        'shop',
        [0, -23],
        block('#fbe9c6', [0, 0, 0], [16, 4.4, 4]),
        block(RED, [0, 4.4, 0], [16.6, 0.6, 4.6]),
        row(5, 3, () => pane('#8fd6f7', [0, 2.2, 2.03], [2.6, 2.4], { glow: 0.4 })),
      ),
      put(
        'price sign',
        [12, -12],
        block('#8a94a8', [0, 0, -0.2], [0.3, 4, 0.3]),
        block(RED, [0, 3, 0], [2.6, 3.8, 0.3]),
        [3.6, 4.5, 5.4].map((y) => [
          pane(TYRE, [0, y, 0.17], [2.2, 0.7]),
          row(3, 0.6, () => pane('#ffcf3a', [0, y, 0.19], [0.35, 0.45], { glow: 1 })),
        ]),
      ),
    ]),
    { name: 'parked car', model: parkedCar('#3584e8'), marks: [spot(-11.5, -10, 1, 65)] },
    treeline(-45),
  ],
  particles: motes('#fff4d8'),
} satisfies World;

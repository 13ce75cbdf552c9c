import { ball } from '../modelling/index.ts';
import { block, decal, points, post, puddle } from '../scenery/blocks.ts';
import { broadleaf, treeline } from '../scenery/broadleaf.ts';
import { flanks, put, row, set } from '../scenery/layout.ts';
import { GREEN_HILLS, LAWN, outdoors } from '../scenery/outdoors.ts';
import { TYRE } from '../scenery/parked-car.ts';
import type { World } from '../world.ts';

const WHITE = '#f6f5f2';

const pin = [
  puddle('#1c3424', [0, 0.05, 0], [0.5, 0.5]),
  post(WHITE, [0, 0, 0], 0.06, 5),
  decal('#e8433f', [0, 3.8, 0], points(0, 0, 1.8, 0.6, 0, 1.2)),
];

const cart = [
  block(WHITE, [0, 0.4, 0], [4, 0.8, 2]),
  block('#c58849', [0.5, 1.2, 0], [1.2, 0.25, 1.8]),
  block('#c58849', [1.05, 1.2, 0], [0.25, 1, 1.8]),
  [-0.9, 0.9].map((z) =>
    row(2, 2.5, () => [
      post(TYRE, [0, 1.2, z], 0.06, 2),
      post(TYRE, [0, 0.3, z * 1.1], 0.45, 0.3, { turn: [90, 0, 0], sides: 12 }),
    ]),
  ),
  block(WHITE, [0, 3.2, 0], [3.2, 0.18, 2.2]),
  post('#2f4a8f', [1.7, 1.2, 0.3], 0.3, 1.2),
  row(3, 0.18, () => post('#c5cedb', [1.7, 2.4, 0.3], [0.03, 0.09], 0.6)),
];

export default {
  ...outdoors('day'),
  places: ['fairway', 'putting green', 'driving range', 'country club'],
  hints: ['golf'],
  ground: { colors: LAWN },
  ridges: GREEN_HILLS,
  scenery: [
    set('golf course', [
      put(
        'green',
        [0, -6],
        puddle('#58b04c', [0, 0.015, 0], [10.5, 7.6]),
        puddle('#a4e068', [0, 0.03, 0], [9.5, 6.8]),
      ),
      put('flag', [3.6, -9], pin),
      put('flag', [-5, -34], pin),
      put('golf ball', [4.6, -6.5], ball(WHITE, [0, 0.22, 0], 0.2)),
      [
        [12, -13],
        [-11.5, -3],
        [-1, -19],
      ].map(([x, z]) =>
        put(
          'bunker',
          [x!, z!],
          puddle('#f4e2b0', [0, 0.04, 0], [3.6, 2.2]),
          puddle('#f4e2b0', [2.2, 0.045, -1.6], [2.6, 2]),
        ),
      ),
      put('golf cart', [-6.4, -12, 160], cart),
    ]),
    { name: 'tree', model: broadleaf(), scatter: flanks({ count: 4, x: [14, 36], z: [-40, -20] }) },
    treeline(-50),
  ],
} satisfies World;

import { around, group, ring, tube } from '../modelling/index.ts';
import { archway, block, decal, pane } from '../scenery/blocks.ts';
import { treeline } from '../scenery/broadleaf.ts';
import { put, row, set, spot } from '../scenery/layout.ts';
import { outdoors } from '../scenery/outdoors.ts';
import { palm } from '../scenery/palm.ts';
import { parasol } from '../scenery/parasol.ts';
import type { World } from '../world.ts';

const TILE = '#f5f0e6';

const lounger = [
  block('#ffffff', [0, 0.3, 0.5], [1.4, 0.2, 2.4]),
  block('#ff7a6b', [0, 0.5, 0.5], [1.2, 0.12, 2.3]),
  block('#ff7a6b', [0, 0.4, -1.1], [1.2, 1.5, 0.16], { turn: [-35, 0, 0] }),
];

export default {
  ...outdoors('day', 170),
  setting: 'water',
  places: ['pool', 'poolside', 'water park', 'waterpark', 'resort', 'hot tub', 'jacuzzi'],
  hints: ['diving board', 'lifeguard', 'swimsuit', 'water polo'],
  ground: { colors: ['#3fd0ec', '#1fa8dc'], waves: 0.06, reflection: 0.35, caustics: 0.5 },
  scenery: [
    set('pool', [
      put(
        'deck',
        [0, 0],
        block(['#2f8fc8', TILE], [0, -0.2, -52], [200, 0.7, 78]),
        row(2, 102, () => block(['#2f8fc8', TILE], [0, -0.2, 7], [80, 0.7, 40])),
        row(22, 1, (index) => pane(index % 2 ? '#1f6fc0' : '#ffffff', [0, 0.25, -12.98], [1, 0.3])),
      ),
      put(
        'lane rope',
        [0, -9.4],
        row(30, 0.73, (index) =>
          block(index % 6 < 3 ? '#f04a4a' : '#ffffff', [0, -0.05, 0], [0.6, 0.22, 0.22]),
        ),
      ),
      put(
        'ladder',
        [-6.4, -12.8],
        row(2, 1.2, () =>
          tube(
            '#dce6f0',
            [
              [0, -0.3, 0.2, 0.07],
              [0, 1.6, 0.1, 0.07],
              [0, 1.6, -0.8, 0.07],
              [0, 0.5, -0.9, 0.07],
            ],
            { gloss: 1 },
          ),
        ),
        block('#dce6f0', [0, 0.3, 0.2], [1.2, 0.1, 0.2]),
      ),
      put(
        'swim ring',
        [7.6, -7],
        around(6, (index) =>
          ring(index % 2 ? '#ffffff' : '#ff5a8a', [0, 0.15, 0], 0.8, 0.3, { arc: 60, sides: 2 }),
        ),
      ),
      [6, 8.6, -10].map((x) => put('lounger', [x, -16, -x * 2], group({ at: [0, 0.3, 0] }, lounger))),
      put('parasol', [11, -17], parasol),
      put(
        'villa',
        [0, -30],
        block('#ffd8c4', [0, 0, 0], [30, 6, 5]),
        block('#ffffff', [0, 6, 0], [32, 0.5, 7]),
        row(7, 4, () => decal(['#2f6fa8', '#8fd8f0'], [0, 0.5, 2.52], archway(2.4, 4.4))),
      ),
    ]),
    {
      name: 'palm tree',
      model: palm,
      marks: [spot(-13.5, -18, 1.1), spot(15, -21, 1.15, 180), spot(-20, -10), spot(20, -9, 1, 180)],
    },
    treeline(-44),
  ],
} satisfies World;

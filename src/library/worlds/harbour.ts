import lighthouse from '../cast/buildings/lighthouse.ts';
import { group } from '../modelling/index.ts';
import { block, lump, post } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { barrel, crate } from '../scenery/cargo.ts';
import { cottage } from '../scenery/cottage.ts';
import { aloft, cycle, put, row, set, spot, vary } from '../scenery/layout.ts';
import { outdoors } from '../scenery/outdoors.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const FRONTS = ['#ff8a6b', '#ffd86b', '#7cc8e8', '#fff0dc'] as const;

const jetty = [
  row(14, 0.75, (index) => block(index % 2 ? '#b8844f' : '#a8743f', [0, 0.9, 0], [0.7, 0.18, 2.6])),
  [-1.3, 1.3].map((z) => row(4, 3.2, () => post('#6b4a34', [0, -0.3, z], 0.2, 2, { sides: 6 }))),
];

export default {
  ...outdoors('day', 170),
  setting: 'water',
  places: [
    'harbor',
    'port',
    'dock',
    'pier',
    'marina',
    'wharf',
    'quay',
    'jetty',
    'waterfront',
    'canal',
    'venice',
    'shipyard',
    'sydney',
    'san francisco',
  ],
  hints: ['buoy', 'mooring', 'regatta', 'bridge'],
  ground: { colors: ['#1f9fcc', '#1a70b4'], waves: 0.12, reflection: 0.6 },
  ridges: [{ color: '#4a8f8a', distance: 130, height: 8, jagged: 0.2 }],
  scenery: [
    set('quay', [
      put('quay', [-21, -22, 8], block(['#5a6478', '#c4c0b8'], [0, -0.3, 0], [34, 1.5, 9])),
      put(
        'jetty',
        [-12.5, -10],
        jetty,
        group({ at: [3, 1.1, 0] }, crate(1.3)),
        group({ at: [1, 1.1, 0], scale: 0.8 }, barrel()),
      ),
      put('jetty', [15, -9, -10], jetty),
      put(
        'buoy',
        [6.6, -11],
        post('#f04a4a', [0, -0.2, 0], [0.6, 0.15], 1.5),
        lump('#fff0b0', [0, 1.5, 0], 0.22, { glow: 1.4, halo: 0.8 }),
      ),
    ]),
    {
      name: 'house',
      model: cottage('#4a5578'),
      marks: [0, 1, 2, 3, 4, 5].map((index) =>
        aloft([-7 - index * 4.6, 1.2, -23 + index * 0.6], 0.85 + vary(index) * 0.25, cycle(FRONTS, index)),
      ),
    },
    landmark('lighthouse', lighthouse, aloft([9.5, 0.6, -29], 8.8)),
    {
      name: 'breakwater',
      model: boulder('#4a5570', '#a8acb8'),
      marks: [9, 12, 15, 19, 23, 27, 31, 35].map((x) => spot(x, -29 + (x - 9) * 0.3, 1.8, x * 40)),
    },
  ],
} satisfies World;

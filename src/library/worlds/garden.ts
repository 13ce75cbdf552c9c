import pagoda from '../cast/buildings/pagoda.ts';
import { repeat, slab } from '../modelling/index.ts';
import { arc, block, post, puddle, spike } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { broadleaf } from '../scenery/broadleaf.ts';
import { flanks, put, set, spot, underfoot } from '../scenery/layout.ts';
import { GREEN_HILLS, LAWN, outdoors } from '../scenery/outdoors.ts';
import { bush, flowerBeds, grass } from '../scenery/plants.ts';
import type { World } from '../world.ts';

const LACQUER = '#e0402f';

const footbridge = [
  slab(LACQUER, [0, -3.4, 0], [...arc(5, 8, 42, 138), ...arc(4.7, 8, 134, 46)], 2),
  [-1, 1].map((z) => [
    slab(LACQUER, [0, -2.4, z], [...arc(5, 8, 48, 132), ...arc(4.85, 8, 132, 48)], 0.14),
    arc(5, 4, 50, 130, -3.4).map(([x, y]) => block(LACQUER, [x, y, z], [0.18, 1.25, 0.18])),
  ]),
];

const stoneLantern = [
  post('#a8a8b4', [0, 0, 0], [0.45, 0.25], 1.3, { sides: 6 }),
  block('#ffe2a0', [0, 1.3, 0], [0.6, 0.55, 0.6], { glow: 1.2, halo: 1 }),
  spike('#8a8a9c', [0, 1.85, 0], 0.85, 0.6),
];

const PETALS = ['#ff6a9a', '#ffffff', '#b58cff', '#ffd84a'] as const;

export default {
  ...outdoors('day', 110),
  places: [
    'botanical garden',
    'zen garden',
    'greenhouse',
    'flowerbed',
    'flower bed',
    'japan',
    'kyoto',
    'china',
    'shrine',
    'dojo',
    'patio',
  ],
  hints: [
    'blossom',
    'cherry blossom',
    'sakura',
    'bloom',
    'petal',
    'zen',
    'gardening',
    'meditation',
    'yoga',
    'tai chi',
    'floral',
  ],
  light: {
    zenith: '#6aa8f0',
    horizon: '#ffe6ec',
    glow: '#fff8dc',
    key: '#fff5e8',
    fill: '#c0c0f0',
    rim: '#ffc8e0',
  },
  ground: { colors: LAWN },
  ridges: GREEN_HILLS,
  scenery: [
    {
      name: 'cherry tree',
      model: broadleaf('#e86a9f', '#ffd0e2', '#5c3838'),
      marks: [spot(-7.6, -14, 1.1), spot(13, -14, 1.15, 170), spot(-6, -25, 0.8)],
      scatter: flanks({ count: 4, x: [15, 34], z: [-30, -6], scale: [0.8, 1.1] }),
    },
    landmark('pagoda', pagoda, spot(8.5, -34, 11.5, -20)),
    set('garden', [
      put(
        'pond',
        [7, -13],
        puddle('#b8b4a8', [0, 0.02, 0], [4.3, 4.3]),
        puddle('#4fb8dc', [0, 0.04, 0], [4, 4], { glow: 0.2 }),
      ),
      put('bridge', [7.4, -13, -12], footbridge),
      put('lantern', [-6.2, -9.4], stoneLantern),
      put(
        'path',
        [0, -3.4],
        repeat(13, (index) =>
          puddle('#dcd4c0', [Math.sin(index * 0.8) * 1.4, 0.02, 6 - index * 1.8], [0.9, 0.65]),
        ),
      ),
    ]),
    {
      name: 'bush',
      model: bush('#2a7d50', '#6cc05a'),
      scatter: flanks({
        count: 6,
        x: [6, 24],
        z: [-24, -16],
        scale: [0.8, 1.3],
        tints: ['#6cc05a', '#e87ab8'],
      }),
    },
    { name: 'grass', model: grass('#4c9f45', '#b5e563'), scatter: underfoot(30, [0.6, 1]) },
    flowerBeds(...flanks({ count: 24, x: [3, 13], z: [-10, 2], scale: [1.1, 1.7], tints: PETALS })),
  ],
  particles: [{ count: 130, colors: ['#ffb8d4', '#ffe0ec'], size: 0.1, velocity: [0.8, -0.6, 0] }],
} satisfies World;

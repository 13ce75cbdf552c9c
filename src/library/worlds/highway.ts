import { repeat } from '../modelling/index.ts';
import { block, decal, pane, patch, points } from '../scenery/blocks.ts';
import { fence } from '../scenery/fence.ts';
import { flanks, put, row, set } from '../scenery/layout.ts';
import { GREEN_HILLS, outdoors } from '../scenery/outdoors.ts';
import { pine } from '../scenery/pine.ts';
import { bush } from '../scenery/plants.ts';
import { road } from '../scenery/road.ts';
import type { World } from '../world.ts';

export default {
  ...outdoors('day', 160),
  places: [
    'road',
    'freeway',
    'motorway',
    'roadside',
    'expressway',
    'racetrack',
    'race track',
    'raceway',
    'speedway',
    'country road',
  ],
  hints: ['road trip', 'asphalt', 'rally', 'racing', 'commute', 'formula one'],
  ground: { colors: ['#a8c45a', '#6aa552'] },
  ridges: [GREEN_HILLS[0]!, { color: '#5a7ab4', peak: '#e8f0ff', distance: 150, height: 20, jagged: 0.9 }],
  scenery: [
    set('road', [
      put(
        'road',
        [0, -3.1],
        row(10, 16, () => patch('#4f5468', [0, 0.015, 0], [16, 11.4])),
        patch('#4f5468', [0, 0.015, -35], [6, 60]),
        repeat(12, (index) => patch('#ffd84a', [0, 0.03, -8 - index * 4.5], [0.2, 2.2])),
      ),
      road('#ffd84a', '#ffffff'),
      [-1, 1].map((side) => put('guard rail', [side * 28, -9.6], fence('#d0d8e4', 20, 2.5, 1.1))),
      put(
        'road sign',
        [7.2, -16],
        row(2, 3, () => block('#8a94a8', [0, 0, -0.1], [0.18, 5, 0.18])),
        block('#ffffff', [0, 3.8, 0], [4.6, 2.4, 0.1]),
        pane('#168a55', [0, 5, 0.07], [4.35, 2.15]),
        decal(
          '#ffffff',
          [1.4, 4.3, 0.09],
          points(-0.15, 0, 0.15, 0, 0.15, 0.8, 0.45, 0.8, 0, 1.4, -0.45, 0.8, -0.15, 0.8),
        ),
        [5.4, 4.7].map((y) => pane('#ffffff', [-0.6, y, 0.09], [y - 3, 0.28])),
      ),
      put(
        'pylons',
        [-6, -14],
        repeat(5, (index) => [
          block('#7a5a44', [0, 0, index * -11], [0.22, 6.5, 0.22]),
          block('#7a5a44', [0, 5.7, index * -11], [2, 0.18, 0.18]),
        ]),
      ),
    ]),
    {
      name: 'tree',
      model: pine('#1c5c4a', '#4fa85a'),
      scatter: flanks({ count: 10, x: [10, 44], z: [-40, -14], scale: [0.5, 0.95] }),
    },
    {
      name: 'bush',
      model: bush('#3f8a4c', '#8cc84f'),
      scatter: flanks({ count: 5, x: [6, 28], z: [-20, -11], scale: [0.5, 0.9] }),
    },
  ],
  particles: [{ count: 24, colors: ['#ffffff'], size: 0.025, velocity: [-7, 0, 0], streak: 30 }],
} satisfies World;

import { group, repeat, slab } from '../modelling/index.ts';
import { arc, block, decal, pane, patch, post } from '../scenery/blocks.ts';
import { put, row, set } from '../scenery/layout.ts';
import { turning } from '../scenery/movement.ts';
import { GREEN_HILLS, outdoors } from '../scenery/outdoors.ts';
import type { World } from '../world.ts';

const GLASS = ['#2f6fb0', '#9fe0f8'] as const;

export default {
  ...outdoors('day', 190),
  places: [
    'runway',
    'airfield',
    'tarmac',
    'airstrip',
    'hangar',
    'launch pad',
    'launchpad',
    'helipad',
    'spaceport',
  ],
  hints: ['takeoff', 'airline', 'control tower'],
  ground: { colors: ['#9cc260', '#74aa58'] },
  ridges: GREEN_HILLS.slice(1),
  scenery: [
    set(
      'airport',
      [
        put(
          'runway',
          [0, 0],
          row(5, 4, () => repeat(10, (index) => patch('#5a6074', [0, 0.015, 8 - index * 14], [4, 14]))),
          row(8, 2.1, () => patch('#d8dce8', [0, 0.03, -10], [0.9, 4])),
          repeat(10, (index) => patch('#ffffff', [0, 0.04, 2 - index * 9], [0.3, 4])),
        ),
        put(
          'runway light',
          [0, 0],
          row(2, 19, () =>
            repeat(9, (index) => block('#ffd86b', [0, 0, -index * 6], [0.25, 0.35, 0.25], { glow: 1.4 })),
          ),
        ),
        put(
          'control tower',
          [12.5, -31],
          post(['#b8c0d0', '#ffffff'], [0, 0, 0], [1.3, 0.9], 6.5),
          post('#f04a4a', [0, 6.2, 0], [1, 1.9], 0.6),
          post(GLASS, [0, 6.8, 0], [1.7, 2.2], 1.4, { glow: 0.3, faceted: true }),
          post('#ffffff', [0, 8.2, 0], [2.4, 1.4], 0.5),
          block('#f04a4a', [0, 8.9, 0], [1.8, 0.6, 0.1], { bone: 'rotor' }),
        ),
        put(
          'terminal',
          [27, -24, -20],
          block('#eef0f6', [0, 0, 0], [22, 4.4, 6]),
          row(10, 2.1, () => pane(GLASS, [0, 2.3, 3.02], [1.9, 2.8], { glow: 0.3 })),
        ),
        [-17, -30].map((x) =>
          put(
            'hangar',
            [x, -38 - x * 0.6, 30],
            slab(['#8a98b4', '#e4eaf4'], [0, 0, 0], arc(5.5, 8, 0, 180), 9),
            decal('#2c3450', [0, 0, 4.52], arc(4.4, 8, 0, 180)),
          ),
        ),
        put(
          'windsock',
          [-9.9, -15],
          block('#ffffff', [0, 0, 0], [0.12, 4.6, 0.12]),
          group(
            { at: [0, 4.4, 0], turn: [0, 0, -100] },
            repeat(4, (index) =>
              post(
                index % 2 ? '#ffffff' : '#ff6a2a',
                [0, index * 0.5, 0],
                [0.4 - index * 0.06, 0.34 - index * 0.06],
                0.5,
              ),
            ),
          ),
        ),
      ],
      turning([12.5, 9, -31], 'yaw', 2, 2),
    ),
  ],
} satisfies World;

import { around, cylinder, group, repeat, ring, slab, swing } from '../modelling/index.ts';
import { beam, block, circle, FLAT, patch, points, post } from '../scenery/blocks.ts';
import { glazing } from '../scenery/fittings.ts';
import { against, floorboards, indoors, walls } from '../scenery/indoors.ts';
import { put, row, set } from '../scenery/layout.ts';
import type { World } from '../world.ts';

const IRON = '#2c3044';

const basket = [
  block('#ffffff', [0, 5, 0.8], [3.2, 2.2, 0.12]),
  slab('#f0543c', [0, 5.3, 0.88], points(-0.6, 0, 0.6, 0, 0.6, 0.9, -0.6, 0.9), 0, {
    holes: [points(-0.5, 0.1, 0.5, 0.1, 0.5, 0.8, -0.5, 0.8)],
  }),
  ring('#f0543c', [0, 5.3, 1.5], 0.55, 0.05, { sides: 10 }),
  around(8, () => beam('#ffffff', [0, 5.3, 0.55], [0.15, 4.4, 0.3], 0.04)).map((cord) =>
    group({ at: [0, 0, 1.5] }, cord),
  ),
];

const barbell = [
  row(2, 2, () => block('#a8b0c4', [0, 0, 0], [0.16, 2.6, 0.16])),
  block('#d8dce8', [0, 2.5, 0.15], [4.2, 0.1, 0.1]),
  row(2, 3.2, () => cylinder(IRON, [0, 2.55, 0.15], 0.7, 0.35, { sides: 10, turn: [0, 0, 90] })),
  block('#f0543c', [0, 0.9, 1.2], [0.9, 0.25, 2.6]),
  block(IRON, [0, 0, 2], [0.2, 0.9, 0.2]),
];

export default {
  ...indoors('#e8dcc8', ['#ecb870', '#c8904f'], 0.35),
  places: [
    'gymnasium',
    'basketball court',
    'court',
    'sports hall',
    'fitness center',
    'boxing ring',
    'locker room',
    'dance studio',
    'bowling alley',
  ],
  hints: [
    'workout',
    'exercise',
    'fitness',
    'weightlifting',
    'gymnastics',
    'boxing',
    'volleyball',
    'aerobics',
    'dumbbell',
    'treadmill',
  ],
  scenery: [
    set(
      'gym',
      [
        walls(['#a8c8e4', '#6c8cc0'], '#2f5cb0', '#f0543c', 3),
        floorboards('#c8904f'),
        put(
          'court',
          [0, -4],
          slab('#ffffff', [0, 0.03, 0], circle(4.4, 32), 0, { holes: [circle(4.25, 32)], turn: FLAT }),
          patch('#ffffff', [0, 0.03, -8], [26, 0.16]),
        ),
        [-22, -6].map((along) => against('hoop', along, basket)),
        against(
          'wall bars',
          8.4,
          row(3, 2.2, () => block('#c8904f', [0, 0, 0.4], [0.18, 7, 0.3])),
          repeat(10, (rung) => block('#e6b87a', [0, 0.7 + rung * 0.66, 0.45], [4.4, 0.12, 0.12])),
        ),
        [0, 20].map((along) => against('window', along, glazing(7, 2.6, 5.2))),
        put('barbell', [6.8, -11, -25], barbell),
        put(
          'punching bag',
          [-9.6, -11],
          post('#d9343c', [0, 1.4, 0], 0.65, 2.6, { bone: 'bag' }),
          block(IRON, [0, 4, 0], [0.06, 26, 0.06], { bone: 'bag' }),
        ),
      ],
      {
        bones: { bag: { pivot: [-9.6, 30, -11] } },
        ambient: { seconds: 2.5, tracks: [swing('bag', 'roll', 0.4)] },
      },
    ),
  ],
} satisfies World;

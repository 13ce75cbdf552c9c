import church from '../cast/buildings/church.ts';
import { around } from '../modelling/index.ts';
import { circle, decal, FLAT } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { treeline } from '../scenery/broadleaf.ts';
import { bunting } from '../scenery/bunting.ts';
import { barrel, crate } from '../scenery/cargo.ts';
import { cottage } from '../scenery/cottage.ts';
import { cycle, put, set, spot, underfoot, vary } from '../scenery/layout.ts';
import { GREEN_HILLS, motes, outdoors } from '../scenery/outdoors.ts';
import { streetLamp } from '../scenery/road.ts';
import type { World } from '../world.ts';

const WALLS = ['#ffe9c4', '#ffc4b0', '#c8e4e0', '#ffe08a'] as const;

const STREET = [
  [8, -15, 20],
  [13, -12.5, 30],
  [17.5, -9, 42],
  [22, -4.5, 50],
  [7.5, -27, 10],
  [15, -24, 15],
] as const;

export default {
  ...outdoors('day'),
  places: [
    'porch',
    'balcony',
    'terrace',
    'italy',
    'france',
    'england',
    'europe',
    'town',
    'hamlet',
    'suburb',
    'neighborhood',
    'neighbourhood',
    'town square',
    'old town',
    'driveway',
    'paris',
    'london',
    'amsterdam',
    'prague',
    'marketplace',
    'bazaar',
  ],
  hints: ['cottage', 'cobblestone', 'quaint', 'suburban', 'house', 'mansion', 'tower'],
  ground: { colors: ['#c4ac8c', '#8fb060'] },
  ridges: GREEN_HILLS,
  scenery: [
    {
      name: 'house',
      model: cottage('#c8503c'),
      marks: [-1, 1].flatMap((side) =>
        STREET.map(([x, z, yaw], index) =>
          spot(side * x, z, 0.92 + vary(index + side) * 0.25, -side * yaw, cycle(WALLS, index + side + 1)),
        ),
      ),
    },
    landmark('church', church, spot(-1, -42, 12, 20)),
    set('square', [
      put('bunting', [0, -14.5], bunting(19, 7)),
      put('barrel', [-8.6, -9.6], barrel()),
      put('crate', [9, -9, 20], crate(1.3)),
    ]),
    {
      name: 'street lamp',
      model: streetLamp('#3a3440', '#fff0c0'),
      marks: [spot(-5.4, -11, 0.8), spot(5.4, -11, 0.8)],
    },
    {
      name: 'cobble',
      model: {
        parts: around(4, (index) =>
          decal('#a89078', [0, 0.02, 0.35 + index * 0.14], circle(0.3, 6), { turn: FLAT }),
        ),
      },
      scatter: underfoot(60, [0.8, 1.3]),
    },
    treeline(-50),
  ],
  particles: motes('#fff2c8'),
} satisfies World;

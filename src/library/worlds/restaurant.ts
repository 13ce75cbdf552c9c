import chair from '../cast/furniture/chair.ts';
import { group, parts, repeat } from '../modelling/index.ts';
import { block, pane, post, spike } from '../scenery/blocks.ts';
import { still } from '../scenery/borrow.ts';
import { glazing, pendants } from '../scenery/fittings.ts';
import { against, floorboards, indoors, walls } from '../scenery/indoors.ts';
import { row, set, spot, vary } from '../scenery/layout.ts';
import { bottles, shelves } from '../scenery/shelves.ts';
import type { World } from '../world.ts';

const laidTable = [
  post('#34242c', [0, 0, 0], [0.6, 0.1], 1.4),
  post('#fff6ea', [0, 1.3, 0], [1.5, 1.4], 0.6, { sides: 14 }),
  post('#d9403c', [0, 1.9, 0], 1, 0.02, { sides: 4 }),
  post('#fff0c8', [0, 1.9, 0], 0.08, 0.5, { sides: 5 }),
  spike('#ffc84a', [0, 2.42, 0], 0.09, 0.28, { glow: 1.5, halo: 0.8 }),
  row(2, 1.7, () => post('#ffffff', [0, 1.92, 0.2], [0.25, 0.4], 0.08)),
  [-1, 1].map((side) => group({ at: [side * 2, 0, 0], turn: [0, -side * 80, 0] }, still(chair, 2.6))),
];

export default {
  ...indoors('#8a4a3c', ['#b07a54', '#6b3c34'], 0.3),
  places: [
    'cafe',
    'coffee shop',
    'diner',
    'bar',
    'pub',
    'tavern',
    'saloon',
    'bistro',
    'cafeteria',
    'canteen',
    'food court',
    'dining room',
    'pizzeria',
    'inn',
  ],
  hints: ['dinner', 'lunch', 'supper', 'brunch', 'menu', 'dining', 'banquet', 'feast', 'barista', 'espresso'],
  scenery: [
    set('restaurant', [
      walls(['#c8664a', '#7d3434'], '#24504c', '#e0b060'),
      floorboards('#6b4030'),
      against(
        'bottles',
        0,
        group(
          { at: [0, 3, 0] },
          shelves('#4a2c24', '#e8a85c', 7, 3, (level) =>
            bottles(11 + (level % 2), ['#2f7a48', '#a82c3c', '#f5e0a0', '#3f6ab0']),
          ),
        ),
      ),
      against(
        'bar',
        0,
        block('#24504c', [0, 0, 1.8], [8.4, 2.3, 1.2]),
        block('#e0b060', [0, 2.3, 1.8], [8.8, 0.2, 1.6]),
      ),
      against(
        'menu',
        -8.4,
        block('#d0a060', [0, 3.6, 0.05], [3, 3.4, 0.14]),
        pane('#24302c', [0, 5.3, 0.14], [2.7, 3.1]),
        repeat(5, (line) =>
          pane(
            line ? '#f0f0e4' : '#ffd86b',
            [0, 6.3 - line * 0.52, 0.16],
            [1.2 + vary(line), line ? 0.1 : 0.24],
          ),
        ),
      ),
      [-19, 8.6, 19].map((along) =>
        against('window', along, glazing(3.6, 3.8, 3.2, ['#ffb87a', '#5a4a9c'], '#4a2c24')),
      ),
    ]),
    {
      name: 'table',
      model: { parts: parts(laidTable) },
      marks: [
        spot(-7.2, -10.6, 1, 10),
        spot(7.4, -10.6, 1, -10),
        spot(-14, -6.5, 1, 40),
        spot(14, -6.5, 1, -40),
      ],
    },
    pendants('#e0b060', 5.6, [-6.6, 6.6]),
  ],
} satisfies World;

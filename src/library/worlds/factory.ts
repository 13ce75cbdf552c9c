import type { Model } from '../model.ts';
import { cylinder, lathe, parts, repeat } from '../modelling/index.ts';
import { block, circle, decal, pane, patch, points, post } from '../scenery/blocks.ts';
import { barrel, crate } from '../scenery/cargo.ts';
import { glazing } from '../scenery/fittings.ts';
import { against, chequers, indoors, onEachWall, stripes, walls } from '../scenery/indoors.ts';
import { aloft, put, row, set } from '../scenery/layout.ts';
import { crossing, turning } from '../scenery/movement.ts';
import type { World } from '../world.ts';

const STEEL = '#5f7090';

const cog: Model = {
  parts: parts(
    decal('#e6a03c', [0, 0, 0], circle(0.82, 16), { bone: 'rotor' }),
    repeat(5, (tooth) => pane('#e6a03c', [0, 0, 0], [0.3, 2.1], { turn: [0, 0, tooth * 36], bone: 'rotor' })),
    decal('#2c3450', [0, 0, 0.02], circle(0.3)),
  ),
  coat: ['#e6a03c'],
  ...turning([0, 0, 0], 'roll', 10, 0.8),
};

const boiler = [
  lathe(['#a8482f', '#e07a48'], [0, 0, 0], points(1.7, 0, 1.7, 4.6, 1.2, 5.5, 0.35, 5.8, 0.35, 30), {
    sides: 10,
    gloss: 0.5,
  }),
  [1, 4].map((y) => post('#2c3450', [0, y, 0], 1.76, 0.2, { sides: 10 })),
  decal('#fff0c0', [0, 3.2, 1.75], circle(0.45), { glow: 0.9 }),
  pane('#d9343c', [0.1, 3.3, 1.77], [0.06, 0.45], { turn: [0, 0, -40] }),
];

export default {
  ...indoors('#4a5470', ['#66708c', '#3c4460'], 0.25),
  places: [
    'warehouse',
    'workshop',
    'garage',
    'assembly line',
    'power plant',
    'foundry',
    'forge',
    'engine room',
    'refinery',
    'steel mill',
  ],
  hints: ['industrial', 'machinery', 'conveyor belt', 'steampunk', 'welding', 'manufacturing', 'clockwork'],
  shafts: 0.5,
  scenery: [
    set('factory', [
      walls(['#5a7890', '#2c3c58'], '#34405c', '#ffc21f'),
      chequers('#5a6480', 4),
      stripes('#34486a', 1.3, 0.12, [2.6, 30]),
      [-20, 0, 20].map((along) =>
        against('window', along, glazing(6.8, 3.6, 4.4, ['#ffe0a8', '#8ab0d0'], '#242c44')),
      ),
      onEachWall('pipe', (width) =>
        [3.3, 8.8].map((y) => cylinder('#c8783c', [0, y, 0.5], 0.22, width, { sides: 6, turn: [0, 0, 90] })),
      ),
      put('boiler', [9, -13.4], boiler),
      put(
        'conveyor',
        [0, -11.8],
        block('#242c44', [0, 1.1, 0], [26, 0.5, 1.6]),
        row(26, 1, () => decal('#b8c4d8', [0, 1.35, 0.82], circle(0.17, 6))),
        row(7, 4, () => block(STEEL, [0, 0, 0], [0.3, 1.1, 1.3])),
      ),
      put(
        'warning stripe',
        [0, -9],
        row(30, 1, (index) => patch(index % 2 ? '#242c44' : '#ffc21f', [0, 0.02, 0], [1, 0.5])),
      ),
      put('barrel', [-9.4, -8], barrel('#2f78c8')),
      put('crate', [14, -8, -30], crate(2), crate(1.4, 2)),
    ]),
    {
      name: 'cog',
      model: cog,
      marks: [
        aloft([-8.6, 5.6, -14.6], 1.8),
        aloft([-5.6, 6.6, -14.6], 1.1, '#a8b8d0'),
        aloft([-11.2, 7, -14.6], 0.9, '#d9603c'),
      ],
    },
    {
      name: 'parcel',
      model: { parts: crate(1.1) },
      marks: [-9, -3, 3, 9].flatMap((x) =>
        [0.25, 0.75].map((offset) => ({
          ...aloft([x, 1.6, -11.8]),
          yaw: -90,
          path: { ...crossing([6, 0, 0]), offset },
        })),
      ),
    },
  ],
} satisfies World;

import earth from '../cast/objects/earth.ts';
import type { Model } from '../model.ts';
import { group, parts, repeat, slab } from '../modelling/index.ts';
import { block, pane, points } from '../scenery/blocks.ts';
import { still } from '../scenery/borrow.ts';
import { bunting } from '../scenery/bunting.ts';
import { glazing, pendants, table } from '../scenery/fittings.ts';
import { against, floorboards, indoors, walls } from '../scenery/indoors.ts';
import { row, set, spot, vary } from '../scenery/layout.ts';
import { books, shelves } from '../scenery/shelves.ts';
import { wallClock } from '../scenery/wall-clock.ts';
import type { World } from '../world.ts';

const CHALK = '#f0f8ec';

const blackboard = [
  block('#c8904f', [0, 2.6, 0.05], [13, 4.4, 0.2]),
  pane('#24584c', [0, 4.8, 0.17], [12.5, 3.9]),
  slab(CHALK, [-5.6, 3.6, 0.19], points(0, 0, 2.2, 0, 0, 2.2), 0, {
    holes: [points(0.1, 0.1, 1.96, 0.1, 0.1, 1.96)],
  }),
  // 1 + 1 =
  [3.2, 4.7].map((x) => pane(CHALK, [x, 5.8, 0.19], [0.1, 0.9])),
  pane(CHALK, [3.95, 5.8, 0.19], [0.1, 0.55]),
  (
    [
      [3.95, 5.8],
      [5.5, 5.95],
      [5.5, 5.65],
    ] as const
  ).map(([x, y]) => pane(CHALK, [x, y, 0.19], [0.55, 0.1])),
  repeat(3, (line) => pane('#ffe08a', [4.3, 4.6 - line * 0.5, 0.19], [1.8 + vary(line), 0.07])),
];

const schoolDesk: Model = {
  parts: parts(
    table('#e6b070', '#4f6494', 2.4, 1.7),
    block('#e85a48', [0.3, 1.7, 0], [0.8, 0.14, 1]),
    group(
      { at: [0, 0, 1.5] },
      block('#3f9cd8', [0, 0.9, 0], [1.1, 0.12, 1]),
      block('#3f9cd8', [0, 1.5, 0.5], [1.1, 0.6, 0.1]),
      row(2, 0.9, () => [
        block('#4f6494', [0, 0, 0.42], [0.1, 1.9, 0.1]),
        block('#4f6494', [0, 0, -0.4], [0.1, 0.9, 0.1]),
      ]),
    ),
  ),
};

export default {
  ...indoors('#f0e6c0', ['#dcb47c', '#b08858']),
  places: ['school', 'kindergarten', 'university', 'college', 'lecture hall', 'schoolroom', 'academy'],
  hints: [
    'lesson',
    'homework',
    'exam',
    'blackboard',
    'chalkboard',
    'whiteboard',
    'lecture',
    'math',
    'teaching',
  ],
  scenery: [
    set('classroom', [
      walls(['#fff0b8', '#f0d488'], '#7cb8a0', '#fffaf0'),
      floorboards('#b08450'),
      against('blackboard', 0, blackboard),
      against('bunting', 0, group({ at: [0, 0, 0.4] }, bunting(17, 9))),
      against('clock', 8.6, wallClock(6.2)),
      against(
        'globe',
        9.4,
        shelves('#c8904f', '#8a5c38', 3.4, 2, (level) => books(10, level)),
        group({ at: [0, 0, 0.8] }, still(earth, 1.4, 2.9)),
      ),
      [-24, -17, -9.8, 17, 24].map((along) => against('window', along, glazing(3.6, 4, 3))),
    ]),
    {
      name: 'desk',
      model: schoolDesk,
      marks: [-1, 1].flatMap((side) => [
        spot(side * 6, -11),
        spot(side * 9.6, -10.5),
        spot(side * 9.6, -6),
        spot(side * 13.2, -6),
        spot(side * 13.2, -1.5),
      ]),
    },
    pendants('#7cb8a0', 7.6, [-9, 9]),
  ],
} satisfies World;

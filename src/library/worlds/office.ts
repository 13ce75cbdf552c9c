import computer from '../cast/objects/computer.ts';
import pottedPlant from '../cast/plants/potted-plant.ts';
import { group, repeat } from '../modelling/index.ts';
import { block, pane, post } from '../scenery/blocks.ts';
import { landmark, still } from '../scenery/borrow.ts';
import { PARTY_COLORS } from '../scenery/bunting.ts';
import { glazing, pendants, table } from '../scenery/fittings.ts';
import { against, chequers, indoors, walls } from '../scenery/indoors.ts';
import { cycle, put, row, set, spot, vary } from '../scenery/layout.ts';
import { books, shelves } from '../scenery/shelves.ts';
import { wallClock } from '../scenery/wall-clock.ts';
import type { World } from '../world.ts';

const swivelChair = [
  post('#34384c', [0, 0, 0], [0.7, 0.08], 0.3, { sides: 5 }),
  block('#34384c', [0, 0, 0], [0.14, 1.1, 0.14]),
  block('#f07a4a', [0, 1.1, 0], [1.3, 0.25, 1.3], { round: 0.12 }),
  block('#f07a4a', [0, 1.5, -0.6], [1.2, 1.4, 0.22], { round: 0.11 }),
];

const workstation = [
  table('#dca868', '#5a6078', 4.4),
  still(computer, 1.8, 2),
  group({ at: [-2.6, 0, 1.2], turn: [0, 70, 0] }, swivelChair),
];

export default {
  ...indoors('#d8e2f0', ['#6c7ca0', '#485478'], 0.05),
  places: [
    'reception',
    'workplace',
    'cubicle',
    'boardroom',
    'meeting room',
    'conference room',
    'newsroom',
    'headquarters',
    'workspace',
    'courtroom',
  ],
  hints: [
    'meeting',
    'business',
    'corporate',
    'typing',
    'paperwork',
    'presentation',
    'startup',
    'coding',
    'interview',
  ],
  scenery: [
    set('office', [
      walls(['#a8c4d8', '#6c88b4'], '#4f6494', '#ffffff', 1.6),
      [-24, 0, 24].map((along) =>
        against(
          'window',
          along,
          glazing(10, 6, 2.2, ['#f0f8ff', '#6cb0f0'], '#3f4864'),
          row(8, 1.22, (index) => {
            const height = 1.4 + vary(index + along) * 3;
            return pane(['#b8d0ec', '#7f9fd0'], [0, 2.2 + height / 2, 0.14], [1.1, height], { glow: 0.5 });
          }),
        ),
      ),
      chequers('#62729a', 3),
      against(
        'chart',
        -8.6,
        block('#ffffff', [0, 4.2, 0.1], [3.8, 2.6, 0.12]),
        row(5, 0.62, (index) =>
          block(cycle(PARTY_COLORS, index), [0, 4.45, 0.18], [0.42, 0.5 + index * 0.36, 0.04]),
        ),
      ),
      against('clock', 8.4, wallClock(6)),
      against(
        'filing cabinet',
        11.4,
        block('#7f8cac', [0, 0, 0.8], [1.6, 3.8, 1.6]),
        repeat(3, (drawer) => [
          pane('#a4b0cc', [0, 0.7 + drawer * 1.2, 1.62], [1.35, 1]),
          pane('#ffffff', [0, 0.9 + drawer * 1.2, 1.64], [0.5, 0.14]),
        ]),
      ),
      put('desk', [-7, -11.6, 14], workstation),
      put('desk', [7.8, -11.6, -14], workstation),
      against(
        'bookcase',
        -16,
        shelves('#ffffff', '#a4b0cc', 4, 4, (level) => books(12, level)),
      ),
    ]),
    landmark('plant', pottedPlant, spot(-11.6, -13, 3.4), spot(14.5, -11, 3.4)),
    pendants('#3f4864', 7.2),
  ],
} satisfies World;

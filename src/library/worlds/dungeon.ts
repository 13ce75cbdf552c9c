import treasureChest from '../cast/objects/treasure-chest.ts';
import type { Model } from '../model.ts';
import { repeat, swing } from '../modelling/index.ts';
import { archway, block, decal, pane, post, spike } from '../scenery/blocks.ts';
import { still } from '../scenery/borrow.ts';
import { barrel } from '../scenery/cargo.ts';
import { against, chequers, indoors, onEachWall, walls } from '../scenery/indoors.ts';
import { aloft, put, row, set, vary } from '../scenery/layout.ts';
import { motes } from '../scenery/outdoors.ts';
import type { World } from '../world.ts';

const IRON = '#1c1c2c';

const cell = [
  decal('#8a86a0', [0, 0, 0.1], archway(5, 6.6)),
  decal(['#0c0c1c', '#1c2444'], [0, 0, 0.14], archway(4.2, 6.2)),
  row(7, 0.58, (index) => block('#7d84a0', [0, 0, 0.3], [0.11, 6.1 - Math.abs(index - 3) ** 2 * 0.1, 0.11])),
  [1.2, 4].map((y) => block('#7d84a0', [0, y, 0.3], [4.2, 0.14, 0.14])),
];

const torch: Model = {
  parts: [
    post(IRON, [0, -1.1, 0], [0.07, 0.22], 1.1, { sides: 5 }),
    spike(['#ffd84a', '#ff5a1f'], [0, 0, 0], 0.28, 0.95, { glow: 1.4, halo: 2.8, bone: 'flame' }),
  ],
  bones: { flame: { pivot: [0, 0, 0] } },
  ambient: {
    seconds: 0.6,
    tracks: [swing('flame', 'stretch', 0.15), swing('flame', 'roll', 5, { delay: 0.3 })],
  },
};

export default {
  ...indoors('#1c1830', ['#6a6078', '#2c2840']),
  hour: 'night',
  places: [
    'prison',
    'jail',
    'jail cell',
    'prison cell',
    'basement',
    'cellar',
    'vault',
    'catacomb',
    'sewer',
    'labyrinth',
    'maze',
  ],
  hints: ['prisoner', 'shackle', 'captive'],
  scenery: [
    set('dungeon', [
      walls(['#544c6c', '#242038'], '#484060', '#38324c', 0.5),
      onEachWall('wall', (width) =>
        repeat(14, (course) =>
          row(Math.floor(width / 2) - 1, 2, (index) =>
            vary(index + course * 19) < 0.45
              ? []
              : pane(
                  course > 7 ? '#38324c' : '#665c80',
                  [(course % 2) - 0.5, 1.1 + course, 0.04],
                  [1.85, 0.85],
                ),
          ),
        ),
      ),
      chequers('#544c68'),
      [-20, -8, 0, 8, 20].map((along) => against('cell', along, cell)),
      put('barrel', [-8.4, -9.6], barrel()),
      put('treasure chest', [7.4, -9.6, -25], still(treasureChest, 2)),
    ]),
    { name: 'torch', model: torch, marks: [-11.6, -4, 4, 11.6].map((x) => aloft([x, 5, -14.4])) },
  ],
  particles: motes('#ffb05a'),
} satisfies World;

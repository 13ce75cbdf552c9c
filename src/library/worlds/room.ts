import armchair from '../cast/furniture/armchair.ts';
import couch from '../cast/furniture/couch.ts';
import pottedPlant from '../cast/plants/potted-plant.ts';
import { swing } from '../modelling/index.ts';
import { archway, block, decal, spike } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { curtains, glazing, pendants, picture, rug } from '../scenery/fittings.ts';
import { against, floorboards, indoors, walls } from '../scenery/indoors.ts';
import { row, set, spot } from '../scenery/layout.ts';
import { books, shelves } from '../scenery/shelves.ts';
import type { World } from '../world.ts';

const fireplace = [
  block('#c8705a', [0, 0, 0.5], [4, 3.2, 1]),
  block('#fffaf0', [0, 3.2, 0.6], [4.5, 0.28, 1.3]),
  decal('#34202c', [0, 0, 1.02], archway(2.4, 2.4)),
  row(3, 0.5, (index) =>
    spike(['#ffd84a', '#ff5a2a'], [0, 0, 1.2], 0.4, index === 1 ? 1.6 : 1.1, {
      glow: 1.3,
      halo: index === 1 ? 2 : 0,
      bone: 'fire',
    }),
  ),
];

export default {
  ...indoors('#e8c4a0', ['#d09a62', '#a86c48']),
  places: [
    'hotel',
    'elevator',
    'foyer',
    'penthouse',
    'loft',
    'living room',
    'lounge',
    'home',
    'apartment',
    'indoors',
    'interior',
    'parlour',
    'parlor',
    'sitting room',
    'hallway',
    'corridor',
    'attic',
    'lobby',
    'staircase',
  ],
  hints: [
    'cozy',
    'cosy',
    'fireplace',
    'carpet',
    'rug',
    'curtain',
    'furniture',
    'indoor',
    'couch',
    'sofa',
    'knit',
  ],
  scenery: [
    set(
      'room',
      [
        walls(['#4fa0a0', '#3a7f8c'], '#f5e8d4', '#fffaf0'),
        floorboards('#9a6440'),
        rug('#f5e2c0', '#d9705a'),
        against('window', 0, glazing(5, 4.4, 3), curtains('#e0a03c', '#f5bf55', 5.4, 8)),
        against('fireplace', 8.4, fireplace),
        against('picture', 8.4, picture(2.6, 5.4, ['#ffd8a0', '#ff8a7a'], '#5a4a8a')),
        against('picture', -9.4, picture(2, 5.4, ['#e4f6ff', '#7cc0f0'], '#4f9a60')),
        against('picture', -6.6, picture(1.4, 5, ['#ffe8c0', '#ffb05a'], '#c8603c')),
        [-1, 1].map((side) =>
          against(
            'bookcase',
            side * 17,
            shelves('#a8703f', '#6b4230', 4, 4, (level) => books(12, level)),
          ),
        ),
        [-25, 25].map((along) => against('window', along, glazing(5, 4.4, 3))),
      ],
      {
        bones: { fire: { pivot: [8.4, 0, -13.8] } },
        ambient: { seconds: 0.7, tracks: [swing('fire', 'stretch', 0.12)] },
      },
    ),
    landmark('couch', couch, spot(-8, -12.8, 2.7, 12, '#f0a03c')),
    landmark('plant', pottedPlant, spot(5, -13.4, 2.8), spot(-13, -11.5, 3.4)),
    landmark('armchair', armchair, spot(11.4, -9.6, 2.6, -45)),
    pendants('#fff0dc', 6.4, [-5.2]),
  ],
} satisfies World;

import barn from '../cast/buildings/barn.ts';
import windmill from '../cast/buildings/windmill.ts';
import type { Model } from '../model.ts';
import { cylinder, lathe } from '../modelling/index.ts';
import { circle, decal, patch, points, puddle } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { broadleaf, treeline } from '../scenery/broadleaf.ts';
import { barrel } from '../scenery/cargo.ts';
import { fence } from '../scenery/fence.ts';
import { put, row, set, spot, underfoot, vary } from '../scenery/layout.ts';
import { swaying } from '../scenery/movement.ts';
import { GREEN_HILLS, motes, outdoors } from '../scenery/outdoors.ts';
import { grass } from '../scenery/plants.ts';
import type { World } from '../world.ts';

const hayBale = [
  cylinder('#e8b84a', [0, 0.9, 0], 0.9, 1.4, { sides: 10, turn: [90, 0, 0] }),
  decal('#c8922f', [0, 0.9, 0.71], circle(0.6)),
  decal('#f2cf6b', [0, 0.9, 0.72], circle(0.35)),
];

const wheat: Model = {
  parts: row(12, 0.6, (index) => [
    lathe(['#b8892a', '#f0c850'], [0, 0, vary(index)], points(0.08, 0, 0.05, 1, 0.17, 1.3, 0, 1.9), {
      sides: 3,
      turn: [0, 0, vary(index + 2) * 14 - 7],
    }),
  ]),
  ...swaying(1.2, 3),
};

export default {
  ...outdoors('day'),
  places: [
    'pigsty',
    'henhouse',
    'farmyard',
    'barnyard',
    'farmland',
    'ranch',
    'orchard',
    'vineyard',
    'cornfield',
    'corn field',
    'wheat field',
    'paddock',
    'plantation',
    'rice field',
    'vegetable garden',
    'vegetable patch',
  ],
  hints: ['harvest', 'hay', 'rural', 'wheat', 'rustic', 'farming'],
  ground: { colors: ['#9ccb52', '#62a84c'] },
  ridges: [
    { color: '#b5b84a', peak: '#ecc85a', distance: 65, height: 4, jagged: 0 },
    ...GREEN_HILLS.slice(1),
  ],
  scenery: [
    landmark('barn', barn, spot(-8, -24, 7.8, 20)),
    landmark('windmill', windmill, spot(8.6, -30, 10, -15)),
    set('yard', [
      put(
        'yard',
        [0, -3.5],
        puddle('#b8b45c', [0, 0.01, 0], [6.4, 4.2]),
        puddle('#cfa868', [0.3, 0.025, 0], [5.2, 3.4]),
      ),
      [-1, 1].map((side) => put('fence', [side * 14.5, -11.5, side * -8], fence('#fff6e6', 11, 2))),
      put('hay bale', [6.4, -9.4, -25], hayBale),
      put('hay bale', [8.4, -9, -40], hayBale),
      put('barrel', [-8.8, -8.8], barrel()),
      put('field', [17, -18.5], patch('#c99a3f', [0, 0.02, 0], [24, 10])),
    ]),
    {
      name: 'wheat',
      model: wheat,
      marks: [-14.5, -16.5, -19, -22].flatMap((z) => [8.5, 15.7, 23].map((x) => spot(x, z))),
    },
    {
      name: 'tree',
      model: broadleaf(),
      marks: [spot(-19, -19, 1.1), spot(-27, -14), spot(-3, -38, 0.7), spot(31, -14)],
    },
    treeline(-54),
    { name: 'grass', model: grass('#5a9f45', '#bfe063'), scatter: underfoot(36, [0.6, 1]) },
  ],
  particles: motes('#fff2a8'),
} satisfies World;

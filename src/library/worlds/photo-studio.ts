import ladder from '../cast/objects/ladder.ts';
import { around, cylinder, group, slab } from '../modelling/index.ts';
import { arc, beam, block, patch } from '../scenery/blocks.ts';
import { still } from '../scenery/borrow.ts';
import { crate } from '../scenery/cargo.ts';
import { indoors, walls } from '../scenery/indoors.ts';
import { put, set } from '../scenery/layout.ts';
import type { World } from '../world.ts';

const STAND = '#2c2c40';

const tripod = [
  block(STAND, [0, 1, 0], [0.1, 3.6, 0.1]),
  around(3, () => beam(STAND, [0, 1.3, 0], [0, 0, 0.9], 0.08)),
];

const softbox = [
  tripod,
  group(
    { at: [0, 4.8, 0], turn: [105, 0, 0] },
    block(STAND, [0, -0.6, 0], [0.5, 1.2, 0.5], { taper: [3.6, 4.6] }),
    block('#ffffff', [0, 0.6, 0], [1.65, 0.03, 2.15], { glow: 1.2, halo: 2 }),
  ),
];

/** Paper that hangs from a roll and curves out across the floor. */
const paper = [
  slab(['#f5b8a0', '#e8788a'], [0, 2.03, -12], [...arc(2, 6, -90, 0), [2, 8], [2.1, 8], [2.1, -2]], 15, {
    turn: [0, 90, 0],
  }),
  [-8.5, -1.5, 5.5].map((z) => patch('#f5b8a0', [0, 0.03, z], [15, 7])),
  cylinder('#e8788a', [0, 10, -14.2], 0.3, 15.6, { sides: 8, turn: [0, 0, 90] }),
];

export default {
  ...indoors('#3c3c5c', ['#54547a', '#30304c']),
  places: ['studio', 'film set', 'movie set', 'film studio', 'tv studio', 'catwalk'],
  hints: ['photoshoot', 'photo shoot', 'product shot', 'fashion', 'advertisement'],
  scenery: [
    set('studio', [
      walls(['#4c4c70', '#2c2c48'], '#3c3c5c', STAND),
      put('backdrop', [0, 0], paper),
      put('light', [-6.6, -9.4, 50], softbox),
      put('light', [6.6, -9.4, -50], softbox),
      put('ladder', [11, -12.6, -20], still(ladder, 5.5)),
      put('crate', [-11, -12, 20], crate(1.8), crate(1.2, 1.8)),
    ]),
  ],
} satisfies World;

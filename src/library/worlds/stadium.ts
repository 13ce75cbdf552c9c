import { repeat, slab } from '../modelling/index.ts';
import { arena, CHALK } from '../scenery/arena.ts';
import { block, circle, FLAT, pane, patch } from '../scenery/blocks.ts';
import { put, row } from '../scenery/layout.ts';
import type { World } from '../world.ts';

export default {
  places: [
    'arena',
    'football field',
    'soccer field',
    'football pitch',
    'sports field',
    'playing field',
    'running track',
    'outdoor track',
  ],
  hints: [
    'football',
    'soccer',
    'rugby',
    'cricket',
    'olympics',
    'world cup',
    'sport',
    'championship',
    'tournament',
    'marathon',
    'athletics',
  ],
  ...arena(
    put(
      'pitch',
      [0, -3.1],
      patch(CHALK, [0, 0.03, -13], [56, 0.25]),
      slab(CHALK, [0, 0.03, 0], circle(5, 32), 0, { holes: [circle(4.82, 32)], turn: FLAT }),
    ),
    put(
      'goal',
      [0, -16],
      row(2, 12, () => block('#ffffff', [0, 0, 0], [0.24, 4.4, 0.24])),
      block('#ffffff', [0, 4.3, 0], [12.2, 0.24, 0.24]),
      row(20, 0.6, () => pane('#c8d8f0', [0, 2.1, -1], [0.04, 4.2])),
      repeat(7, (index) => pane('#c8d8f0', [0, 0.6 + index * 0.6, -1], [12, 0.04])),
    ),
  ),
} satisfies World;

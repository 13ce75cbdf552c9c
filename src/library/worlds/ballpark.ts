import { around, group } from '../modelling/index.ts';
import { arena, CHALK } from '../scenery/arena.ts';
import { block, pane, patch, puddle } from '../scenery/blocks.ts';
import { put, row } from '../scenery/layout.ts';
import type { World } from '../world.ts';

const DIRT = '#c9854e';
const SIDE = 9;

export default {
  places: ['baseball field', 'baseball diamond', 'baseball stadium'],
  hints: ['softball', 'home run'],
  ...arena(
    put(
      'diamond',
      [0, -5, 45],
      patch(DIRT, [0, 0.02, 0], [SIDE + 3, SIDE + 3]),
      patch('#45a852', [0, 0.03, 0], [SIDE - 1.6, SIDE - 1.6]),
      puddle(DIRT, [0, 0.04, 0], [1.5, 1.5]),
      around(4, () => [
        patch(CHALK, [0, 0.04, SIDE / 2], [SIDE, 0.14]),
        block('#ffffff', [SIDE / 2, 0, SIDE / 2], [0.9, 0.16, 0.9], { name: 'base' }),
      ]),
    ),
    put(
      'scoreboard',
      [0, -20],
      row(2, 6, () => block('#8a94b8', [0, 0, 0], [0.3, 3.4, 0.3])),
      block('#12382c', [0, 3.2, 0], [9, 2.8, 0.5]),
      [4, 5.2].map((y) =>
        group(
          { at: [0, y, 0.28], glow: 1 },
          row(9, 0.92, (inning) => pane(inning ? '#ffd23f' : '#ffffff', [0, 0, 0], [0.5, 0.7])),
        ),
      ),
    ),
  ),
} satisfies World;

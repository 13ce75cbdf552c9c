import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { row } from '../../plans/props/solids.ts';

const BOARDS = '#c98f55';

export default {
  synonyms: ['floorboard', 'parquet'],
  category: 'building',
  plan: 'prop',
  metres: 12,
  habitat: 'room',
  affords: ['rooted'],
  bestYaw: 0,
  coat: [BOARDS],
  parts: parts(
    row(3, 2, (x) =>
      box(BOARDS, [x, 0.06, 0], [2, 0.12, 5.5], {
        round: 0,
        grain: { pattern: 'wood', size: 0.5, along: 2 },
      }),
    ),
  ),
  sockets: { top: { at: [0, 0.12, 0], width: 4 } },
} satisfies Thing;

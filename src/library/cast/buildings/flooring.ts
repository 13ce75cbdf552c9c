import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';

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
    box(BOARDS, [0, 0.04, 0], [4, 0.08, 3.7], { round: 0, grain: { pattern: 'wood', size: 0.35, along: 2 } }),
  ),
  sockets: { top: { at: [0, 0.08, 0], width: 2.7 } },
} satisfies Thing;

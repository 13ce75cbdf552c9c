import type { Thing } from '../../model.ts';
import { box, mirrored, parts } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { NAVY, RED, SLATE, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['advertising board'],
  category: 'object',
  plan: 'prop',
  metres: 4,
  habitat: 'highway',
  affords: ['rooted', 'upright', 'writable'],
  bestYaw: 10,
  parts: parts(
    mirrored(tile(SLATE, [1, 0.6, 0], [0.18, 1.2, 0.18])),
    box(WHITE, [0, 1.9, 0], [3.3, 1.7, 0.16]),
    picture([-0.5, 1.9, 0.09], [2.05, 1.45]),
    row(3, 0.36, (y, index) =>
      tile(index > 1 ? RED : NAVY, [1.07, 1.9 + y, 0.08], [0.8, 0.1 + index * 0.06, 0.03]),
    ),
  ),
  sockets: { top: { at: [0, 2.75, 0], width: 2.6 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { mirrored, parts } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { PINK, SLATE, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['brochure', 'catalogue', 'leaflet', 'flyer'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  coat: [PINK],
  affords: ['writable'],
  parts: parts(
    mirrored(
      tile(WHITE, [0.6, 0.8, 0], [1.18, 1.6, 0.05]),
      tile(PINK, [0.6, 1.42, 0], [1.1, 0.26, 0.07], { name: 'title' }),
    ),
    picture([-0.6, 0.66, 0.04], [1, 1.1], 0.15),
    row(5, 0.22, (y) => tile(SLATE, [0.6, 0.66 + y, 0], [0.9, 0.06, 0.07], { name: 'writing' })),
  ),
} satisfies Thing;

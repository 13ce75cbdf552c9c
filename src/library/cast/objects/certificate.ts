import type { Thing } from '../../model.ts';
import { parts, repeat, slab, starOutline } from '../../modelling/index.ts';
import { CREAM, GOLD, NAVY, RED } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['diploma'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'office',
  bestYaw: 10,
  flat: true,
  parts: parts(
    tile(GOLD, [0, 0.7, 0], [1.9, 1.4, 0.03]),
    tile(CREAM, [0, 0.7, 0], [1.7, 1.2, 0.05]),
    repeat(3, (line) =>
      tile(NAVY, [0, 1.05 - line * 0.22, 0], [1.2 - line * 0.2, line ? 0.05 : 0.14, 0.07], {
        name: 'writing',
      }),
    ),
    slab(RED, [0.55, 0.35, 0.04], starOutline(10, 0.24, 0.18), 0.04, { name: 'seal' }),
  ),
} satisfies Thing;

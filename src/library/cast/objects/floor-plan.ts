import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, SKY, WHITE } from '../../plans/props/palette.ts';
import { struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['building plan', 'house plan'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'office',
  bestYaw: 10,
  flat: true,
  coat: [BLUE],
  parts: parts(
    tile(BLUE, [0, 0.7, 0], [2.1, 1.4, 0.03]),
    mirrored(rod(SKY, [1.08, 0.05, 0], [1.08, 1.35, 0], 0.08, { name: 'roll' })),
    struts(WHITE, 0.03, [
      [0.1, 0.2, 0],
      [0.1, 0.75, 0],
      [-0.7, 0.75, 0],
      [-0.7, 0.2, 0],
      [0.7, 0.2, 0],
      [0.7, 0.75, 0],
      [0, 1.25, 0],
      [-0.7, 0.75, 0],
      [0.7, 0.75, 0],
    ]),
  ),
} satisfies Thing;

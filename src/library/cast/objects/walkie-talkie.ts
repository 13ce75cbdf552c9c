import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { INK, LIT, SKY, YELLOW } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['two way radio'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'park',
  coat: [YELLOW],
  parts: parts(
    box(YELLOW, [0, 0.7, 0], [0.8, 1.4, 0.4]),
    rod(INK, [0.25, 1.3, 0], [0.25, 2.1, 0], 0.07),
    tile(SKY, [0, 1.1, 0.2], [0.5, 0.28, 0.03], LIT),
    row(4, 0.14, (y) => tile(INK, [0, 0.5 + y, 0.2], [0.5, 0.06, 0.03])),
  ),
  bestYaw: 10,
  flat: true,
} satisfies Thing;

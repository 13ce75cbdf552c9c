import type { Thing } from '../../model.ts';
import { around, box, parts } from '../../modelling/index.ts';
import { STEEL, WHITE } from '../../plans/props/palette.ts';
import { strewn, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sugar lump'],
  category: 'food',
  plan: 'prop',
  metres: 0.04,
  habitat: 'kitchen',
  affords: ['edible', 'breakable'],
  coat: [WHITE],
  parts: parts(
    box(WHITE, [0, 0.6, 0], 1.2, { round: 0.09, glow: 0.3 }),
    around(4, () => strewn(8, 0.5, (x, y) => tile(STEEL, [x, 0.6 + y, 0.6], 0.06, { name: 'grain' }))),
  ),
  sockets: { grip: { at: [0, 0.6, 0] }, top: { at: [0, 1.2, 0], width: 1.1 } },
} satisfies Thing;

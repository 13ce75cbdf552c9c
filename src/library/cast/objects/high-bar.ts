import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, RED, STEEL } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['horizontal bar', 'pull-up bar'],
  category: 'object',
  plan: 'prop',
  metres: 2.8,
  habitat: 'gym',
  affords: ['rooted', 'passable'],
  bestYaw: 15,
  coat: [RED],
  parts: parts(
    mirrored(rod(RED, [1, 0.06, 0], [1, 2.4, 0], 0.06, { name: 'post' })),
    rod(STEEL, [-1, 2.35, 0], [1, 2.35, 0], 0.04, { gloss: 1, name: 'bar' }),
    tile(BLUE, [0, 0.03, 0], [2.4, 0.06, 1.8], { name: 'mat' }),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { parts, rod } from '../../modelling/index.ts';
import { INK, LIT, RED, SKY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { disc, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ergometer'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'gym',
  coat: [SLATE],
  parts: parts(
    tile(STEEL, [0, 0.3, 0], [3, 0.14, 0.25]),
    [-1.4, 1.3].map((x) => tile(SLATE, [x, 0.13, 0], [0.15, 0.26, 0.8])),
    disc(SLATE, [1.35, 0.75, 0], 0.5, 0.35),
    disc(RED, [1.35, 0.75, 0], 0.25, 0.38),
    tile(INK, [0.6, 0.5, 0], [0.1, 0.5, 0.7], { turn: [0, 0, -30] }),
    rod(INK, [1.2, 1.1, 0], [1, 1.6, 0], 0.04),
    tile(SKY, [0.98, 1.7, 0], [0.1, 0.3, 0.4], LIT),
  ),
  bestYaw: 10,
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { mirrored, parts } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { CREAM, CRIMSON } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['album', 'scrapbook'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  coat: [CRIMSON],
  parts: parts(
    tile(CRIMSON, [0, 0.85, -0.05], [2.5, 1.7, 0.06]),
    mirrored(
      tile(CREAM, [0.6, 0.85, 0], [1.14, 1.56, 0.05]),
      [0.48, 1.22].map((y) => picture([0.6, y, 0.04], [0.86, 0.6], 0.15)),
    ),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, ring, slab } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BLUE, CRIMSON, GOLD, GREEN, RED } from '../../plans/props/palette.ts';
import { alternate, dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['coronet', 'tiara'],
  metres: 0.22,
  habitat: 'castle',
  ...headwear(
    1.6,
    group(
      { gloss: 0.9, glow: 0.15 },
      cylinder(GOLD, [0, 0.2, 0], [0.66, 0.7], 0.4, { name: 'band' }),
      ring(GOLD, [0, 0.03, 0], 0.67, 0.07),
      around(7, (index) => [
        slab(
          GOLD,
          [0, 0.36, 0.63],
          symmetric([
            [0.31, 0],
            [0, 0.55],
          ]),
          0.07,
          { turn: [14, 0, 0], name: 'point' },
        ),
        ball(GOLD, [0, 0.92, 0.77], 0.08),
        ball(alternate(index, RED, BLUE, GREEN), [0, 0.24, 0.68], [0.09, 0.11, 0.05], {
          glow: 0.7,
          name: 'jewel',
        }),
      ]),
    ),
    dome(CRIMSON, [0, 0.35, 0], 0.58, 0.36, { name: 'velvet' }),
  ),
  coat: [GOLD],
} satisfies Thing;

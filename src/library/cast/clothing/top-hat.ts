import type { Thing } from '../../model.ts';
import { cylinder, lathe, ring } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { INK, RED } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tophat'],
  metres: 0.32,
  habitat: 'concert stage',
  ...headwear(
    1.3,
    puck(INK, [0, 0.04, 0], 1.02, 0.09, { gloss: 0.6, name: 'brim' }),
    ring(INK, [0, 0.07, 0], 1, 0.055),
    lathe(
      INK,
      [0, 0, 0],
      [
        [0.62, 0],
        [0.61, 0.6],
        [0.7, 1.3],
        [0.66, 1.35],
        [0, 1.35],
      ],
      { gloss: 0.6, name: 'crown' },
    ),
    cylinder(RED, [0, 0.23, 0], 0.635, 0.28, { name: 'band' }),
  ),
  coat: [INK],
} satisfies Thing;

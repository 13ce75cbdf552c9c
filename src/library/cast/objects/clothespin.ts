import type { Thing } from '../../model.ts';
import { mirrored, parts, slab } from '../../modelling/index.ts';
import { SAND, SLATE } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['clothes peg', 'clothes pin'],
  category: 'object',
  plan: 'prop',
  metres: 0.08,
  habitat: 'garden',
  flat: true,
  coat: [SAND],
  parts: parts(
    mirrored(
      slab(
        SAND,
        [0, 0, 0],
        points(
          0.26,
          0,
          0.4,
          0.03,
          0.24,
          1.1,
          0.2,
          1.9,
          0.01,
          1.8,
          0.01,
          1.5,
          0.09,
          1.4,
          0.02,
          1.25,
          0.06,
          0.9,
        ),
        0.25,
      ),
    ),
    hoop(SLATE, [0, 0.95, 0.13], 0.12, 0.045, { name: 'spring' }),
  ),
} satisfies Thing;

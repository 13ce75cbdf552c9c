import type { Thing } from '../../model.ts';
import { around, cone, repeat } from '../../modelling/index.ts';
import { GREEN, LIME, PINE } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tuft of grass'],
  category: 'plant',
  plan: 'prop',
  metres: 0.5,
  habitat: 'meadow',
  bestYaw: 10,
  affords: ['edible'],
  coat: [GREEN, LIME],
  parts: repeat(3, (round) =>
    around(5 + round * 2, (index) =>
      cone(
        alternate(index + round, GREEN, LIME, PINE),
        [0, 0, 0.1 + round * 0.26],
        0.09,
        0.95 - round * 0.17,
        { turn: [10 + round * 9, 0, 0], sides: 4, name: 'blade' },
      ),
    ),
  ),
} satisfies Thing;

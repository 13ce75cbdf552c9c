import type { Thing } from '../../model.ts';
import { around, mirrored, rod, tube } from '../../modelling/index.ts';
import { flowering } from '../../plans/props/flowering.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { GREEN, RED } from '../../plans/props/palette.ts';

export default {
  category: 'plant',
  plan: 'prop',
  metres: 0.45,
  habitat: 'meadow',
  affords: ['edible'],
  bestYaw: 10,
  coat: [RED],
  ...flowering(
    RED,
    [0, 1.45, 0],
    [
      rod(GREEN, [0, 0.05, 0], [0, 1.5, 0], 0.05, { name: 'stem' }),
      mirrored(leaf(GREEN, [0, 0.02, 0], [0.32, 1.3], [0, 0, -24])),
    ],
    around(5, () =>
      tube(
        RED,
        [
          [0, 1.6, 0.1, 0.2],
          [0, 1.85, 0.23, 0.23],
          [0, 2.26, 0.45, 0.03],
        ],
        { gloss: 0.4, name: 'petal' },
      ),
    ),
  ),

  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

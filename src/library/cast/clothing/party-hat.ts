import type { Thing } from '../../model.ts';
import { around, ball, cylinder, repeat } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { PINK, TEAL, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  metres: 0.22,
  habitat: 'room',
  ...headwear(
    1.7,
    repeat(5, (band) =>
      cylinder(
        alternate(band, PINK, YELLOW),
        [0, 0.15 + band * 0.3, 0],
        [0.58 - band * 0.11, 0.47 - band * 0.11],
        0.3,
      ),
    ),
    ball(TEAL, [0, 1.55, 0], 0.16, { name: 'bobble' }),
    around(12, () => ball(TEAL, [0, 0.02, 0.57], 0.12, { name: 'trim' })),
  ),
  coat: [PINK],
} satisfies Thing;

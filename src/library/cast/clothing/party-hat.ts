import type { Thing } from '../../model.ts';
import { around, ball } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { PINK, TEAL, YELLOW } from '../../plans/props/palette.ts';
import { striped } from '../../plans/props/solids.ts';

export default {
  metres: 0.22,
  habitat: 'room',
  ...headwear(
    1.7,
    striped([PINK, YELLOW], 0, [0.58, 0.03], 1.5),
    ball(TEAL, [0, 1.55, 0], 0.16, { name: 'bobble' }),
    around(12, () => ball(TEAL, [0, 0.02, 0.57], 0.12, { name: 'trim' })),
  ),
  coat: [PINK],
} satisfies Thing;

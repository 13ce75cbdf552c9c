import type { Thing } from '../../model.ts';
import { around, ball, group, parts, tube } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { BROWN, GREEN, PURPLE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['grape', 'bunch of grapes'],
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'kitchen',
  coat: [PURPLE],
  parts: parts(
    [1, 3, 5, 7, 6].map((count, tier) =>
      group(
        { turn: [0, tier * 35, 0] },
        around(count, () =>
          ball(PURPLE, [0, 0.24 + tier * 0.33, (count - 1) * 0.075], 0.24, { gloss: 0.8, name: 'grape' }),
        ),
      ),
    ),
    tube(
      BROWN,
      [
        [0, 1.5, 0, 0.06],
        [0.02, 1.95, 0, 0.05],
        [-0.16, 2.2, 0, 0.06],
      ],
      { name: 'stem' },
    ),
    leaf(GREEN, [0, 1.88, 0.1], [0.55, 0.75], [0, 0, -70]),
  ),
  sockets: { grip: { at: [0, 1.95, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, ball, box, cylinder, parts, repeat } from '../../modelling/index.ts';
import { GOLD, GREEN, LIME, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['corn cob', 'corn on the cob', 'maize'],
  category: 'food',
  plan: 'prop',
  metres: 0.22,
  habitat: 'kitchen',
  bestYaw: 5,
  coat: [YELLOW],
  parts: parts(
    ball(GOLD, [0, 1.15, 0], [0.33, 1, 0.33]),
    repeat(8, (tier) =>
      around(8, () =>
        box(
          YELLOW,
          [0, 0.62 + tier * 0.195, 0.27 - (tier / 7) ** 3 * 0.16],
          [0.22 - (tier / 7) ** 3 * 0.09, 0.18, 0.18],
          { name: 'kernel' },
        ),
      ),
    ),
    around(3, () =>
      ball([GREEN, LIME], [0, 0.68, -0.36], [0.3, 0.72, 0.1], { turn: [-24, 0, 0], name: 'husk' }),
    ),
    cylinder(GREEN, [0, 0.12, 0], 0.12, 0.24),
  ),
  sockets: { grip: { at: [0, 0.4, 0] } },
} satisfies Thing;

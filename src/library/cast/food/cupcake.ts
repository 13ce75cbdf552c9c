import type { Thing } from '../../model.ts';
import { around, ball, cylinder, parts, repeat, ring, rod } from '../../modelling/index.ts';
import { PINK, RED, SKY, TEAL, WHITE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { alternate, tile } from '../../plans/props/solids.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.09,
  habitat: 'kitchen',
  coat: [PINK],
  parts: parts(
    cylinder(TEAL, [0, 0.38, 0], [0.5, 0.7], 0.76, { name: 'case' }),
    around(16, () => rod(TEAL, [0, 0.05, 0.49], [0, 0.74, 0.69], 0.055, { name: 'case' })),
    ball(WOOD, [0, 0.82, 0], [0.76, 0.22, 0.76], { name: 'sponge' }),
    repeat(3, (coil) =>
      ring(PINK, [0, 1.02 + coil * 0.25, 0], 0.52 - coil * 0.19, 0.22 - coil * 0.015, {
        turn: [0, 0, 5],
        gloss: 0.4,
        name: 'icing',
      }),
    ),
    ball(RED, [0, 1.8, 0], 0.17, { gloss: 1, name: 'cherry' }),
    around(9, (index) =>
      tile(
        alternate(index, WHITE, YELLOW, SKY),
        [0, index % 2 ? 1.14 : 1.38, index % 2 ? 0.71 : 0.51],
        [0.12, 0.04, 0.04],
        { turn: [0, 0, index * 50], name: 'sprinkle' },
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.3, -0.4] } },
} satisfies Thing;

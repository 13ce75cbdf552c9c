import type { Thing } from '../../model.ts';
import { group, repeat, slab } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { WHITE, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['lemon slice', 'slice of lemon'],
  category: 'food',
  plan: 'prop',
  metres: 0.07,
  habitat: 'kitchen',
  flat: true,
  bestYaw: 10,
  coat: [YELLOW],
  parts: group(
    { at: [0, 1, 0], turn: [0, 0, 15] },
    slab(YELLOW, [0, 0, 0], arcOf([0, 0], [1, 1], 180, 360, 14), 0.26, { name: 'rind' }),
    slab(WHITE, [0, 0.005, 0], arcOf([0, 0], [0.87, 0.87], 180, 360, 14), 0.28),
    repeat(4, (segment) =>
      slab(
        YELLOW,
        [0, 0, 0],
        [[0, -0.1], ...arcOf([0, 0], [0.8, 0.8], 185 + segment * 44, 223 + segment * 44, 3)],
        0.3,
        { glow: 0.3, name: 'flesh' },
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.2, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group, slab, starOutline, tube } from '../../modelling/index.ts';
import { CREAM, ORANGE, PINK, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['falling star'],
  category: 'object',
  plan: 'prop',
  metres: 1.2,
  habitat: 'space',
  bestYaw: 0,
  flat: true,
  coat: [YELLOW],
  parts: group(
    { at: [0.8, 0.7, 0], turn: [0, 0, -28] },
    slab(YELLOW, [0, 0, 0], starOutline(5, 0.62, 0.3), 0.14, { bevel: 0.05, glow: 1, halo: 1 }),
    [ORANGE, CREAM, PINK].map((paint, index) =>
      tube(
        paint,
        [
          [-0.3, index * 0.2 - 0.2, -0.05, 0.11],
          [-2.1 + Math.abs(index - 1) * 0.5, index * 0.36 - 0.36, -0.05, 0.02],
        ],
        { glow: 1, name: 'tail' },
      ),
    ),
  ),
  sockets: { grip: { at: [0.8, 0.5, 0] } },
} satisfies Thing;

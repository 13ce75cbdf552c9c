import type { Thing } from '../../model.ts';
import { box, group, tube } from '../../modelling/index.ts';
import { CREAM, PINK } from '../../plans/props/palette.ts';
import { alternate, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['conch'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'beach',
  bestYaw: 5,
  flat: true,
  coat: [PINK, CREAM],
  affords: ['breakable'],
  parts: group(
    { at: [0, 0.2, 0], turn: [-15, 0, 0], gloss: 0.6 },
    row(7, 17, (roll, index) =>
      group(
        { turn: [0, 0, roll], scale: [1, 1, 0.7] },
        tube(alternate(index, PINK, CREAM), [
          [0, 0.05, 0, 0.08],
          [0, 0.8, 0.15, 0.19],
          [0, 1.45 - Math.abs(roll) * 0.004, 0, 0.24],
        ]),
      ),
    ),
    box(PINK, [0, 0, 0], [0.8, 0.34, 0.18], { taper: [0.6, 1] }),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

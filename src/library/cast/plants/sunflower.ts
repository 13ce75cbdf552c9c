import type { Thing } from '../../model.ts';
import { ball, group } from '../../modelling/index.ts';
import { flowering } from '../../plans/props/flowering.ts';
import { leaf, stalk } from '../../plans/props/greenery.ts';
import { BROWN, COCOA, GOLD, YELLOW } from '../../plans/props/palette.ts';
import { alternate, radiating, strewn } from '../../plans/props/solids.ts';

export default {
  category: 'plant',
  plan: 'prop',
  metres: 1.8,
  habitat: 'farm',
  affords: ['edible'],
  bestYaw: 10,
  coat: [YELLOW, GOLD],
  ...flowering(
    YELLOW,
    [0, 1.9, -0.04],
    stalk(2),
    group(
      { at: [0, 2, 0.06], turn: [-8, 0, 0] },
      radiating(22, [0, 0, 0], (index) =>
        leaf(alternate(index, YELLOW, GOLD), [0, 0.3, index % 2 ? -0.03 : 0], [0.24, 0.55], [0, 0, 0], {
          name: 'petal',
        }),
      ),
      ball(COCOA, [0, 0, 0.02], [0.42, 0.42, 0.13]),
      strewn(16, 0.32, (x, y) => ball(BROWN, [x, y, 0.12], 0.04, { name: 'seed' })),
    ),
  ),

  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

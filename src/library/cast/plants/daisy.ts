import type { Thing } from '../../model.ts';
import { group } from '../../modelling/index.ts';
import { flowering } from '../../plans/props/flowering.ts';
import { blossom, stalk } from '../../plans/props/greenery.ts';
import { WHITE, YELLOW } from '../../plans/props/palette.ts';

export default {
  category: 'plant',
  plan: 'prop',
  metres: 0.3,
  habitat: 'meadow',
  affords: ['edible'],
  bestYaw: 10,
  coat: [WHITE],
  ...flowering(
    WHITE,
    [0, 1.6, -0.04],
    stalk(1.7),
    group({ at: [0, 1.7, 0.04], turn: [-12, 0, 0], scale: 0.7 }, blossom(WHITE, YELLOW, 13)),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group } from '../../modelling/index.ts';
import { flowering } from '../../plans/props/flowering.ts';
import { blossom, stalk } from '../../plans/props/greenery.ts';
import { PINK, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['wildflower', 'bud', 'flower bud'],
  category: 'plant',
  plan: 'prop',
  metres: 0.4,
  habitat: 'meadow',
  affords: ['edible'],
  bestYaw: 10,
  coat: [PINK],
  ...flowering(
    PINK,
    [0, 1.6, -0.04],
    stalk(1.7),
    group({ at: [0, 1.7, 0.04], turn: [-12, 0, 0], scale: 0.7 }, blossom(PINK, YELLOW, 7)),
  ),

  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

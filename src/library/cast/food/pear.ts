import type { Thing } from '../../model.ts';
import { lathe, parts } from '../../modelling/index.ts';
import { fruitStalk } from '../../plans/props/greenery.ts';
import { curved } from '../../plans/props/outlines.ts';

const [RIPE, SKIN] = ['#dcd645', '#a5d04a'] as const;

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.11,
  habitat: 'kitchen',
  coat: [SKIN, RIPE],
  parts: parts(
    lathe(
      [RIPE, SKIN],
      [0, 0, 0],
      curved(
        [0, 0.04],
        [0.4, -0.04],
        [0.85, 0.3],
        [0.88, 0.85],
        [0.5, 1.3],
        [0.44, 1.8],
        [0.2, 2.05],
        [0, 2.02],
      ),
      {
        gloss: 0.5,
      },
    ),
    fruitStalk(1.8),
  ),
  sockets: { grip: { at: [0, 0.4, -0.5] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, group, parts } from '../../modelling/index.ts';
import { alternate } from '../../plans/props/solids.ts';

const CRUST = '#e09a3e';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.15,
  habitat: 'bakery',
  affords: ['edible'],
  bestYaw: 5,
  coat: [CRUST],
  parts: parts(
    [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((roll) => {
      const girth = 0.52 - Math.abs(roll) * 0.1;
      return group(
        { at: [0, 0.35, 0], turn: [0, 0, roll * 26] },
        ball(alternate(Math.abs(roll), CRUST, '#b8692a'), [0, 0.85, 0], [0.3, girth, girth], { gloss: 0.6 }),
      );
    }),
  ),
} satisfies Thing;

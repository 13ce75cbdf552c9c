import type { Thing } from '../../model.ts';
import { around, ball, group, ring } from '../../modelling/index.ts';
import { CREAM } from '../../plans/props/palette.ts';

const CRUST = '#c9833c';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.11,
  habitat: 'kitchen',
  affords: ['edible', 'rolls'],
  bestYaw: 5,
  coat: [CRUST],
  parts: group(
    { at: [0, 1.05, 0], turn: [75, 0, 0] },
    ring(CRUST, [0, 0, 0], 0.72, 0.36, { gloss: 0.6 }),
    around(22, (seed) => ball(CREAM, [0, 0.33, seed % 2 ? 0.6 : 0.86], [0.03, 0.03, 0.06], { name: 'seed' })),
  ),
} satisfies Thing;

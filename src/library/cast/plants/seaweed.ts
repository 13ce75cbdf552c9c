import type { Thing } from '../../model.ts';
import { swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { GREEN, PINE } from '../../plans/props/palette.ts';
import { alternate, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['kelp', 'algae', 'sea grass'],
  category: 'plant',
  plan: 'prop',
  metres: 0.8,
  habitat: 'underwater',
  affords: ['edible'],
  coat: [GREEN, PINE],
  parts: row(4, 0.26, (x, index) =>
    tube(
      alternate(index, GREEN, PINE),
      [
        [x * 0.4, 0.05, 0, 0.06],
        [x + 0.14, 0.6, 0, 0.15],
        [x * 1.4 - 0.14, 1.2, 0, 0.14],
        [x * 1.8 + 0.1, 1.6 + (index % 2) * 0.5, 0, 0.04],
      ],
      { scale: [1, 1, 0.4] },
    ),
  ),
  ...moving([0, 0, 0], 3, swing('root', 'roll', 7)),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

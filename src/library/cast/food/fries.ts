import type { Thing } from '../../model.ts';
import { box, parts, repeat, slab, starOutline } from '../../modelling/index.ts';
import { RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['french fries', 'french fry'],
  category: 'food',
  plan: 'prop',
  metres: 0.15,
  habitat: 'kitchen',
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    box(RED, [0, 0.55, 0], [0.95, 1.1, 0.5], { taper: [1.35, 1.2], round: 0.06, name: 'carton' }),
    slab(WHITE, [0, 0.55, 0.28], starOutline(5, 0.26, 0.12), 0.04, { turn: [3, 0, 0] }),
    repeat(2, (rank) =>
      row(6 - rank, 0.17, (x, index) =>
        box(
          YELLOW,
          [x * 1.2, 1.3 + ((index * 2 + rank) % 3) * 0.11 - rank * 0.1, rank * 0.24 - 0.12],
          [0.14, 1, 0.14],
          { turn: [0, index * 20, -x * 24], name: 'fry' },
        ),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.4, -0.2] } },
} satisfies Thing;

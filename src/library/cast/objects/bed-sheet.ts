import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { SKY, WHITE } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bedsheet', 'wet sheet'],
  category: 'object',
  plan: 'prop',
  metres: 1.6,
  habitat: 'bedroom',
  coat: [WHITE],
  parts: parts(
    row(8, 0.25, (x, fold) =>
      box(fold % 3 === 1 ? SKY : WHITE, [x, 0.75, (fold % 2) * 0.05], [0.3, 1.5, 0.1], { round: 0.05 }),
    ),
  ),
  bestYaw: 10,
  flat: true,
  affords: ['covers', 'flutters'],
  sockets: { grip: { at: [0, 1.4, -0.1] } },
} satisfies Thing;

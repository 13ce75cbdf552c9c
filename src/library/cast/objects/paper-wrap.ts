import type { Thing } from '../../model.ts';
import { around, box, parts } from '../../modelling/index.ts';
import { TEAL, WHITE } from '../../plans/props/palette.ts';
import { disc, row } from '../../plans/props/solids.ts';

// It fills a unit cube, and is stretched to fit what it wraps.
export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [TEAL],
  parts: parts(
    box(TEAL, [0, 0.5, 0], 1, { round: 0.06, name: 'paper' }),
    around(4, () =>
      [0.2, 0.5, 0.8].map((y, line) =>
        row(3 - (line % 2), 0.3, (x) => disc(WHITE, [x, y, 0.5], 0.055, 0.01, { sides: 8, name: 'spot' })),
      ),
    ),
  ),
} satisfies Thing;

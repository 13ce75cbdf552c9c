import type { Thing } from '../../model.ts';
import { around, ball, box, parts } from '../../modelling/index.ts';
import { RED } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

// It hangs over a unit cube, and is stretched to fit what it covers.
export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [RED],
  parts: parts(
    box(RED, [0, 0.54, 0], [1.04, 0.92, 1.04], { round: 0.05, taper: [0.96, 0.96], name: 'cloth' }),
    around(4, () => row(5, 0.21, (x) => ball(RED, [x, 0.4, 0.51], [0.1, 0.44, 0.045], { name: 'fold' }))),
  ),
} satisfies Thing;

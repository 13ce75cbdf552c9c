import type { Thing } from '../../model.ts';
import { ball, mirrored, parts, rod } from '../../modelling/index.ts';
import { RED } from '../../plans/props/palette.ts';
import { hoop, tile } from '../../plans/props/solids.ts';

// It goes round a unit cube, and is stretched to fit what it ties.
export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [RED],
  parts: parts(
    tile(RED, [0, 0.5, 0], [1, 0.13, 1], { name: 'band' }),
    ball(RED, [0, 0.5, 0.54], 0.09, { name: 'knot' }),
    mirrored(
      hoop(RED, [0.22, 0.6, 0.55], 0.16, 0.045, { name: 'bow' }),
      rod(RED, [0, 0.5, 0.55], [0.2, 0.15, 0.56], 0.04, { name: 'bow' }),
    ),
  ),
} satisfies Thing;

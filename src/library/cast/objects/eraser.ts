import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BLUE, PINK, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.08,
  habitat: 'classroom',
  coat: [PINK],
  parts: parts(
    box(PINK, [-0.25, 0.26, 0], [1.3, 0.52, 0.85], { round: 0.12 }),
    box(BLUE, [0.6, 0.26, 0], [0.7, 0.52, 0.85], { round: 0.12 }),
    tile(WHITE, [0.2, 0.27, 0], [0.6, 0.55, 0.88], { name: 'sleeve' }),
  ),
  sockets: { grip: { at: [0.2, 0.4, -0.2] }, spout: { at: [-0.85, 0.2, 0] } },
} satisfies Thing;

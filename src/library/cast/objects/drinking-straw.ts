import type { Thing } from '../../model.ts';
import { ball, group, parts } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { striped } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'kitchen',
  flat: true,
  bestYaw: 5,
  coat: [RED],
  parts: parts(
    striped([RED, WHITE], 0, [0.09, 0.09], 1.7),
    ball(WHITE, [0, 1.72, 0], 0.11),
    group({ at: [0, 1.72, 0], turn: [0, 0, -60] }, striped([WHITE, RED], 0, [0.09, 0.09], 0.75)),
  ),
  sockets: { grip: { at: [0, 1, 0] }, spout: { at: [0.65, 2.1, 0] } },
} satisfies Thing;

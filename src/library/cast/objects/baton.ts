import type { Thing } from '../../model.ts';
import { ball, parts, rod } from '../../modelling/index.ts';
import { BROWN, WHITE } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'theatre',
  parts: parts(
    rod(WHITE, [0, 0.2, 0], [0, 2, 0], 0.045, { glow: 0.5 }),
    ball(BROWN, [0, 0.2, 0], [0.1, 0.22, 0.1], { name: 'handle' }),
  ),
  sockets: { grip: { at: [0, 0.2, 0] }, spout: { at: [0, 2, 0] } },
} satisfies Thing;

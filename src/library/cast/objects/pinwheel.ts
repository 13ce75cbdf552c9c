import type { Thing } from '../../model.ts';
import { ball, parts, rod, slab } from '../../modelling/index.ts';
import { spinning, stoppable } from '../../plans/props/moving.ts';
import { BLUE, GOLD, GREEN, RED, SAND, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, radiating } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'park',
  flat: true,
  bestYaw: 10,
  coat: [RED],
  posedBy: { on: 'start spin turn rotate', off: 'stop' },
  parts: parts(
    rod(SAND, [0, 0.05, -0.08], [0, 1.9, -0.08], 0.05, { name: 'stick' }),
    stoppable(
      radiating(4, [0, 1.9, 0], (sail) => [
        slab(alternate(sail, RED, YELLOW, BLUE, GREEN), [0, 0, 0], points(0, 0, 0.42, 0.42, 0, 0.9), 0.05),
        slab(WHITE, [0, 0, 0], points(0, 0, 0.42, 0, 0.42, 0.42), 0.03),
      ]),
    ),
    ball(GOLD, [0, 1.9, 0.04], 0.09),
  ),
  ...spinning([0, 1.9, 0], 1, 'roll'),
  sockets: { grip: { at: [0, 0.4, -0.08] } },
} satisfies Thing;

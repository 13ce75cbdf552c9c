import type { Thing } from '../../model.ts';
import { ball, parts, ring, slab, starOutline } from '../../modelling/index.ts';
import { SKY, WHITE, YELLOW } from '../../plans/props/palette.ts';

export default {
  category: 'clothing',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  wornOn: 'neck',
  bestYaw: 5,
  coat: [SKY],
  parts: parts(
    ring(SKY, [0, 0, -0.45], 0.58, 0.07, { turn: [15, 0, 0] }),
    ball(SKY, [0, -0.62, 0.18], [0.62, 0.62, 0.06]),
    ball(WHITE, [0, -0.62, 0.21], [0.52, 0.52, 0.06]),
    slab(YELLOW, [0, -0.62, 0.27], starOutline(5, 0.3, 0.14), 0.03),
  ),
  sockets: { grip: { at: [0, 0.1, -0.5], width: 1.15 } },
} satisfies Thing;

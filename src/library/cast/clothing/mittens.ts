import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, rod, slab, starOutline } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['mitten', 'oven mitt', 'oven glove'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.3,
  habitat: 'snow',
  wornOn: 'body',
  bestYaw: 10,
  coat: [RED],
  parts: mirrored(
    group(
      { at: [0.75, 1.6, 0], turn: [0, 0, 12], scale: [1, -1, 1] },
      puck(WHITE, [0, 0.18, 0], 0.38, 0.36, { scale: [1, 1, 0.62], name: 'cuff' }),
      box(RED, [0, 0.85, 0], [0.8, 1.2, 0.42], { round: 0.21 }),
      ball(RED, [0, 1.2, 0], [0.41, 0.36, 0.21]),
      rod(RED, [-0.25, 0.6, 0], [-0.56, 0.9, 0], 0.15, { name: 'thumb' }),
      slab(WHITE, [0, 0.92, 0.21], starOutline(6, 0.24, 0.1), 0.02),
    ),
  ),
  sockets: { grip: { at: [0, 1.1, -0.2], width: 1.75 } },
} satisfies Thing;

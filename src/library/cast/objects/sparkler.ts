import type { Thing } from '../../model.ts';
import { ball, parts, rod, slab, starOutline } from '../../modelling/index.ts';
import { LIT, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'park',
  coat: [YELLOW],
  parts: parts(
    rod(STEEL, [0, 0, 0], [0, 1.5, 0], 0.04),
    slab(YELLOW, [0, 1.6, 0], starOutline(11, 0.6, 0.12), 0.04, { ...LIT, bone: 'sparks' }),
    ball(WHITE, [0, 1.6, 0], 0.15, { ...LIT, bone: 'sparks' }),
  ),
  ...hiddenIn('off', 'sparks', [0, 1.5, 0]),
  bestYaw: 10,
  flat: true,
  sockets: { grip: { at: [0, 0.2, 0] } },
} satisfies Thing;

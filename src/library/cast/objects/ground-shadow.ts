import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored } from '../../modelling/index.ts';

const SHADE = '#2a2838';

/** A person's, lying on the ground. */
export default {
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'beach',
  bestYaw: 25,
  affords: ['rooted'],
  coat: [SHADE],
  parts: group(
    { scale: [1, 0.04, 1], gloss: 0, opacity: 0.85 },
    ball(SHADE, [0, 0.5, -1.5], 0.42),
    box(SHADE, [0, 0.5, -0.5], [0.8, 0.8, 1.2], { round: 0.3 }),
    mirrored(
      box(SHADE, [0.7, 0.5, -0.45], [0.24, 0.8, 1.2], { turn: [0, 28, 0], round: 0.1 }),
      box(SHADE, [0.24, 0.5, 0.7], [0.3, 0.8, 1.5], { round: 0.1 }),
    ),
  ),
} satisfies Thing;

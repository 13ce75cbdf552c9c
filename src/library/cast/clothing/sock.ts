import type { Thing } from '../../model.ts';
import { ball, box, parts, tube } from '../../modelling/index.ts';
import { BLUE, RED, WHITE } from '../../plans/props/palette.ts';

export default {
  category: 'clothing',
  plan: 'prop',
  metres: 0.3,
  habitat: 'bedroom',
  bestYaw: 10,
  flat: true,
  coat: [WHITE],
  parts: parts(
    box(WHITE, [0, 1.15, 0], [0.74, 1.5, 0.36], { round: 0.16 }),
    tube(
      WHITE,
      [
        [0, 0.5, 0, 0.37],
        [0.75, 0.33, 0, 0.32],
      ],
      { scale: [1, 1, 0.5], name: 'foot' },
    ),
    box(RED, [0, 1.85, 0], [0.8, 0.3, 0.4], { round: 0.08, name: 'cuff' }),
    [1.3, 1.52].map((y) => box(BLUE, [0, y, 0], [0.76, 0.1, 0.38], { round: 0.04, name: 'stripe' })),
    ball(RED, [-0.13, 0.42, 0], [0.28, 0.28, 0.2], { name: 'heel' }),
    ball(RED, [0.84, 0.31, 0], [0.28, 0.31, 0.18], { name: 'toe' }),
  ),
} satisfies Thing;

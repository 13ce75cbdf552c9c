import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';

const RED = '#e8483f';

export default {
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'fairground',
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    rod(RED, [-0.85, 0, 0], [0.85, 0, 0], 0.07),
    mirrored(rod('#fff0d0', [0.75, 0, 0], [0.65, 2, 0], 0.035, { name: 'rope' })),
  ),
} satisfies Thing;

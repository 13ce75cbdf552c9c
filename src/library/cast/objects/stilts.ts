import type { Thing } from '../../model.ts';
import { box, mirrored, rod } from '../../modelling/index.ts';

const WOOD = '#b9783f';

export default {
  category: 'object',
  plan: 'prop',
  metres: 2.2,
  habitat: 'fairground',
  bestYaw: 10,
  coat: [WOOD],
  parts: mirrored(
    rod(WOOD, [0.4, 0, 0], [0.4, 2.2, 0], 0.05),
    box('#e8483f', [0.27, 1.2, 0], [0.34, 0.1, 0.3]),
  ),
} satisfies Thing;

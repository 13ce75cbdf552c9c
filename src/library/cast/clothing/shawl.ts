import type { Thing } from '../../model.ts';
import { lathe, parts, ring, rod } from '../../modelling/index.ts';
import { BLUE, CREAM } from '../../plans/props/palette.ts';

export default {
  synonyms: ['poncho', 'stole'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.8,
  habitat: 'bedroom',
  coat: [BLUE],
  parts: parts(
    lathe(
      BLUE,
      [0, 0, 0],
      [
        [1.62, -1.7],
        [1.55, -0.8],
        [1.2, -0.2],
        [0.5, 0.1],
        [0, 0.1],
      ],
      { scale: [1, 1, 0.72] },
    ),
    [-1.65, -1.2].map((y) => ring(CREAM, [0, y, 0], 1.6, 0.08, { scale: [1, 1, 0.73], name: 'stripe' })),
    rod(CREAM, [0, 0, 0.55], [0, -1.65, 1.2], 0.08),
  ),
  bestYaw: 10,
  wornOn: 'neck',
  sockets: { grip: { at: [0, 0, 0], width: 1.15 } },
} satisfies Thing;

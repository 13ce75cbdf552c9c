import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { BLUE, RED, SAND } from '../../plans/props/palette.ts';
import { corners } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'gym',
  bestYaw: 10,
  coat: [SAND],
  affords: ['rooted'],
  parts: parts(
    box(SAND, [0, 0.85, 0], [3.6, 0.2, 0.28]),
    corners(rod(RED, [1.3, 0.78, 0], [1.4, 0.08, 0.4], 0.06)),
    box(BLUE, [0, 0.04, 0], [3.8, 0.08, 1.3], { name: 'mat' }),
  ),
  sockets: { top: { at: [0, 0.95, 0], width: 2.6 } },
} satisfies Thing;

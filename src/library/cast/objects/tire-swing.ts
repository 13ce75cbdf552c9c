import type { Thing } from '../../model.ts';
import { ball, group, parts, rod, swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { BROWN, GREEN, INK, SAND } from '../../plans/props/palette.ts';
import { hoop, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tyre swing', 'rope swing'],
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'garden',
  affords: ['rooted'],
  bestYaw: 8,
  riderAction: 'sit',
  parts: parts(
    tube(
      BROWN,
      [
        [-1.3, 0.2, 0, 0.32],
        [-1.25, 2, 0, 0.22],
        [-0.7, 2.9, 0, 0.16],
        [1, 3.1, 0, 0.1],
      ],
      { name: 'trunk' },
    ),
    row(3, 1, (x) =>
      ball(GREEN, [x - 0.3, 3.4, -0.2], [0.75, 0.5, 0.6], { rough: 0.2, faceted: true, name: 'leaves' }),
    ),
    group(
      { bone: 'swing' },
      rod(SAND, [0.3, 3, 0], [0.3, 1.4, 0], 0.04),
      hoop(INK, [0.3, 0.95, 0], 0.42, 0.17, { name: 'tire' }),
    ),
  ),
  ...moving([0.3, 3, 0], 2.5, swing('swing', 'roll', 10)),
  sockets: { seat: { at: [0.3, 0.72, 0.1], bone: 'swing', width: 0.9 } },
} satisfies Thing;

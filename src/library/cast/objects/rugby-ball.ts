import type { Thing } from '../../model.ts';
import { group, lathe, mirrored, ring } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['american football'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'stadium',
  bestYaw: 5,
  coat: [BROWN],
  affords: ['bounces', 'rolls'],
  parts: group(
    { at: [0, 0.62, 0] },
    lathe(BROWN, [0, 0, 0], curved([0, -1.05], [0.62, -0.5], [0.62, 0.5], [0, 1.05]), { turn: ACROSS }),
    mirrored(ring(WHITE, [0.62, 0, 0], 0.43, 0.045, { turn: ACROSS })),
    group(
      { turn: [-25, 0, 0], name: 'lace' },
      tile(WHITE, [0, 0, 0.62], [0.7, 0.05, 0.04]),
      row(4, 0.16, (x) => tile(WHITE, [x, 0, 0.62], [0.05, 0.22, 0.04])),
    ),
  ),
  sockets: { grip: { at: [0, 0.6, -0.4] } },
} satisfies Thing;

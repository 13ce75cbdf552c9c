import type { Thing } from '../../model.ts';
import { box, mirrored, parts, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { INK, RED, SLATE, STEEL } from '../../plans/props/palette.ts';
import { row, struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['running machine'],
  category: 'object',
  plan: 'prop',
  metres: 1.9,
  habitat: 'gym',
  affords: ['rooted', 'trodden'],
  bestYaw: 70,
  coat: [SLATE],
  parts: parts(
    box(SLATE, [0, 0.13, 0], [1.1, 0.26, 2.4]),
    tile(INK, [0, 0.26, -0.1], [0.85, 0.02, 2.05], { name: 'belt' }),
    row(4, 0.45, (z) => tile(STEEL, [0, 0.27, z + 0.1], [0.85, 0.02, 0.05], { bone: 'belt' })),
    mirrored(
      struts(
        STEEL,
        0.055,
        [
          [0.5, 0.2, 1.1],
          [0.5, 1.35, 0.9],
          [0.5, 1.25, 0.3],
        ],
        { name: 'rail' },
      ),
    ),
    box(RED, [0, 1.5, 0.95], [1.05, 0.45, 0.14], { turn: [25, 0, 0], name: 'panel' }),
  ),
  ...moving([0, 0.27, 0], 0.5, swing('belt', 'z', 0.07, { rate: 2 })),
  sockets: { top: { at: [0, 0.28, -0.2], width: 1.2 } },
} satisfies Thing;

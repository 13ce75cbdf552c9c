import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, INK, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ping pong table'],
  category: 'furniture',
  plan: 'prop',
  metres: 2.7,
  habitat: 'gym',
  bestYaw: 0,
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 0.95, 0], [3, 0.1, 1.6], { name: 'top' }),
    [-0.77, 0, 0.77].map((z) => tile(WHITE, [0, 1, z], [2.96, 0.012, 0.05], { name: 'line' })),
    mirrored([-0.6, 0.6].map((z) => rod(INK, [1.2, 0, z], [1.2, 0.9, z], 0.05, { name: 'leg' }))),
    group(
      { turn: [0, 14, 0], name: 'net' },
      tile(WHITE, [0, 1.15, 0], [0.03, 0.3, 1.75], { opacity: 0.85 }),
      [-0.87, 0.87].map((z) => rod(INK, [0, 0.95, z], [0, 1.32, z], 0.035)),
    ),
  ),
  sockets: { top: { at: [0.7, 1, 0], width: 1.2 } },
} satisfies Thing;

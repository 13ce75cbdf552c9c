import type { Thing } from '../../model.ts';
import { ball, cylinder, group, mirrored, parts } from '../../modelling/index.ts';
import { logHut } from '../../plans/props/log-hut.ts';
import { BROWN, GREEN, PINE, RED, SAND, WOOD } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tree house'],
  category: 'building',
  plan: 'prop',
  metres: 9,
  habitat: 'meadow',
  bestYaw: 18,
  coat: [WOOD],
  parts: parts(
    cylinder(BROWN, [0, 1.2, -0.2], [0.38, 0.22], 2.4, { name: 'trunk' }),
    (
      [
        [-0.95, 2.5, -0.5],
        [0, 3, -0.6],
        [0.95, 2.55, -0.5],
      ] as const
    ).map((at) => ball([PINE, GREEN], at, 0.85, { rough: 0.12, faceted: true, name: 'leaves' })),
    tile(WOOD, [0, 1.4, 0.2], [1.9, 0.1, 1.6], { name: 'deck' }),
    group({ at: [0, 1.45, 0.15], scale: 0.62 }, logHut(RED)),
    group(
      { at: [-0.3, 0.7, 1.15], turn: [-14, 0, 0], name: 'ladder' },
      mirrored(tile(SAND, [0.2, 0, 0], [0.06, 1.5, 0.06])),
      row(5, 0.27, (y) => tile(SAND, [0, y, 0], [0.4, 0.05, 0.05])),
    ),
  ),
  sockets: { top: { at: [0.5, 1.45, 0.85], width: 0.7 } },
} satisfies Thing;

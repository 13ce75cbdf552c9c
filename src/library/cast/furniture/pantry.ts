import type { Thing } from '../../model.ts';
import { box, cylinder, group, mirrored, parts, repeat } from '../../modelling/index.ts';
import { BROWN, GREEN, ORANGE, RED, STEEL, WHITE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { alternate, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['larder', 'storage shelf', 'shelving unit'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.9,
  habitat: 'kitchen',
  bestYaw: 10,
  affords: ['rooted'],
  coat: [WOOD],
  parts: parts(
    tile(BROWN, [0, 1.2, -0.28], [1.9, 2.4, 0.05]),
    mirrored(box(WOOD, [0.95, 1.2, 0], [0.1, 2.4, 0.62])),
    [0.06, 0.85, 1.6, 2.36].map((y) => box(WOOD, [0, y, 0], [1.9, 0.09, 0.62], { name: 'shelf' })),
    [0.1, 0.89, 1.64].map((y, level) =>
      repeat(level ? 2 : 5, (index) =>
        group(
          { at: [0.7 - index * 0.34, y, 0], name: 'jar' },
          cylinder(alternate(index + level, RED, YELLOW, GREEN, ORANGE), [0, 0.2, 0], 0.14, 0.4),
          cylinder(WHITE, [0, 0.2, 0], 0.145, 0.14),
          cylinder(STEEL, [0, 0.43, 0], 0.12, 0.07),
        ),
      ),
    ),
  ),
  sockets: { top: { at: [-0.35, 0.9, 0.05], width: 1 } },
} satisfies Thing;

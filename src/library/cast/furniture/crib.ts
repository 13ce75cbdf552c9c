import type { Thing } from '../../model.ts';
import { ball, box, cylinder, mirrored, parts } from '../../modelling/index.ts';
import { PINK, SKY, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { corners, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cot', 'cradle'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.3,
  habitat: 'bedroom',
  affords: ['see-through'],
  bestYaw: 20,
  coat: [WHITE],
  parts: parts(
    corners(
      cylinder(WHITE, [1.1, 0.75, 0.6], 0.07, 1.5, { name: 'post' }),
      ball(YELLOW, [1.1, 1.56, 0.6], 0.12),
    ),
    box(SKY, [0, 0.55, 0], [2.15, 0.24, 1.15], { name: 'mattress' }),
    box(PINK, [-0.72, 0.73, 0], [0.5, 0.16, 0.8], { round: 0.08, name: 'pillow' }),
    [
      [-0.6, 1.38],
      [0.6, 1.05],
    ].map(([z = 0, top = 0]) => [
      tile(WHITE, [0, top, z], [2.2, 0.1, 0.08], { name: 'rail' }),
      tile(WHITE, [0, 0.42, z], [2.2, 0.12, 0.08]),
      row(7, 0.28, (x) => tile(WHITE, [x, top / 2 + 0.2, z], [0.05, top - 0.4, 0.05], { name: 'bar' })),
    ]),
    mirrored(box(WHITE, [1.1, 0.9, 0], [0.08, 1, 1.2])),
  ),
  sockets: { inside: { at: [0, 0.67, 0], width: 1.7 }, top: { at: [0, 0.67, 0], width: 1.7 } },
} satisfies Thing;

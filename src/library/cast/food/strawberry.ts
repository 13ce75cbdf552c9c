import type { Thing, Vec2 } from '../../model.ts';
import { around, ball, group, lathe, tube } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, GREEN, LAMPLIGHT, RED } from '../../plans/props/palette.ts';

const SEED_ROWS: Vec2[] = [
  [0.38, 0.34],
  [0.6, 0.66],
  [0.76, 1],
  [0.77, 1.32],
];

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.04,
  habitat: 'meadow',
  coat: [RED],
  parts: group(
    { turn: [10, 0, -12] },
    lathe(
      RED,
      [0, 0, 0],
      curved([0, 0], [0.26, 0.06], [0.72, 0.8], [0.86, 1.4], [0.4, 1.7], [0, 1.64]),
      GLOSSY,
    ),
    SEED_ROWS.map(([radius, y], line) =>
      group(
        { turn: [0, line * 22, 0] },
        around(6 + line, () => ball(LAMPLIGHT, [0, y, radius], [0.035, 0.06, 0.035], { name: 'seed' })),
      ),
    ),
    around(7, () => leaf(GREEN, [0, 1.72, 0], [0.34, 0.75], [98, 0, 0])),
    tube(
      GREEN,
      [
        [0, 1.65, 0, 0.07],
        [0.06, 2.05, 0, 0.06],
      ],
      { name: 'stem' },
    ),
  ),
  sockets: { grip: { at: [0, 0.6, -0.3] } },
} satisfies Thing;

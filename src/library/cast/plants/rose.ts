import type { Thing, Vec2 } from '../../model.ts';
import { around, ball, cone, group, lathe, repeat } from '../../modelling/index.ts';
import { flowering } from '../../plans/props/flowering.ts';
import { leaf, stalk } from '../../plans/props/greenery.ts';
import { curved } from '../../plans/props/outlines.ts';
import { CRIMSON, GREEN, PINE, RED } from '../../plans/props/palette.ts';

const PETAL = curved([0, 0], [0.42, 0.02], [0.44, 0.5], [0.54, 0.68]);
const CUP: Vec2[] = [...PETAL, ...PETAL.map(([radius, y]): Vec2 => [radius * 0.88, y + 0.02]).reverse()];

export default {
  category: 'plant',
  plan: 'prop',
  metres: 0.5,
  habitat: 'meadow',
  affords: ['edible'],
  bestYaw: 10,
  coat: [RED, CRIMSON],
  ...flowering(
    RED,
    [0, 1.55, -0.05],
    [
      stalk(1.6),
      [0.9, 1.2].map((y, index) =>
        cone(PINE, [0.04, y, -0.03], 0.04, 0.16, { turn: [0, 0, index ? 80 : -80], name: 'thorn' }),
      ),
    ],
    group(
      { at: [0, 1.55, -0.05], turn: [32, 0, 0] },
      repeat(3, (whorl) =>
        around(4 - (whorl ? 1 : 0), (index) =>
          lathe(whorl % 2 ? CRIMSON : RED, [0, whorl * 0.04, 0.03], CUP, {
            arc: 135,
            scale: [1 - whorl * 0.3, 0.9 + whorl * 0.1 + index * 0.03, 1 - whorl * 0.3],
            turn: [0, whorl * 50, 0],
            name: 'petal',
          }),
        ),
      ),
      ball(CRIMSON, [0, 0.55, 0], [0.14, 0.28, 0.14], { name: 'petal' }),
      around(5, () => leaf(GREEN, [0, 0, 0], [0.16, 0.45], [105, 0, 0])),
    ),
  ),
  sockets: { grip: { at: [0, 0.25, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, ball, cone, onBall, parts, repeat } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { GREEN, PINE } from '../../plans/props/palette.ts';
import { FORWARD } from '../../plans/props/solids.ts';

const SKIN = '#f2ae2e';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.3,
  habitat: 'beach',
  coat: [SKIN],
  parts: parts(
    ball('#b8741f', [0, 0.8, 0], [0.62, 0.8, 0.62]),
    repeat(6, (course) =>
      repeat(9, (index) =>
        onBall(
          [0, 0.8, 0],
          [0.6, 0.78, 0.6],
          [index * 40 + course * 20, course * 20 - 50],
          cone(SKIN, [0, 0, -0.02], course % 5 ? 0.21 : 0.16, 0.13, {
            turn: FORWARD,
            sides: 4,
            faceted: true,
          }),
        ),
      ),
    ),
    around(6, () => leaf(PINE, [0, 1.5, 0.1], [0.26, 0.7], [48, 0, 0])),
    around(5, () => leaf(GREEN, [0, 1.52, 0.05], [0.26, 1], [17, 0, 0])),
  ),
  sockets: { grip: { at: [0, 0.5, -0.4] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, ball, lathe, onBall, parts, repeat } from '../../modelling/index.ts';
import { COCOA, CREAM, LIME, RED, YELLOW } from '../../plans/props/palette.ts';
import { dome, puck } from '../../plans/props/solids.ts';

const BUN = '#e9a045';

export default {
  synonyms: ['hamburger', 'cheeseburger'],
  category: 'food',
  plan: 'prop',
  metres: 0.13,
  habitat: 'kitchen',
  parts: parts(
    puck(BUN, [0, 0.16, 0], 0.92, 0.32, { name: 'bun' }),
    puck(COCOA, [0, 0.46, 0], 1, 0.3, { name: 'patty' }),
    lathe(
      YELLOW,
      [0, 0.62, 0],
      [
        [0, -0.02],
        [1.26, -0.14],
        [0.9, 0.05],
        [0, 0.05],
      ],
      { sides: 4, name: 'cheese' },
    ),
    puck(RED, [0, 0.74, 0], 0.9, 0.15, { gloss: 0.7, name: 'tomato' }),
    around(10, (index) =>
      ball(LIME, [0, 0.86, 0.78], [0.32, 0.06, 0.28], {
        turn: [12, 0, index % 2 ? 12 : -12],
        name: 'lettuce',
      }),
    ),
    dome(BUN, [0, 0.9, 0], 0.96, 0.72, { gloss: 0.4, name: 'bun' }),
    repeat(16, (seed) =>
      onBall(
        [0, 0.9, 0],
        [0.96, 0.72, 0.96],
        [seed * 137, 24 + seed * 3.2],
        ball(CREAM, [0, 0, 0], [0.035, 0.065, 0.025], { turn: [0, 0, seed * 50], name: 'seed' }),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.5, -0.7] }, top: { at: [0, 1.62, 0], width: 1.3 } },
} satisfies Thing;

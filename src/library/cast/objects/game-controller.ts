import type { Thing } from '../../model.ts';
import { box, group, mirrored, tube } from '../../modelling/index.ts';
import { BLUE, GREEN, INK, RED, SLATE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { disc, FORWARD, puck, radiating, tile } from '../../plans/props/solids.ts';

const BUTTONS = [YELLOW, RED, GREEN, BLUE];

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.32,
  habitat: 'room',
  bestYaw: 10,
  coat: [WHITE],
  parts: group(
    { turn: [-14, 0, 0], gloss: 0.6 },
    box(WHITE, [0, 0.98, 0], [2.1, 0.96, 0.5], { round: 0.24 }),
    mirrored(
      tube(
        WHITE,
        [
          [0.72, 1.04, -0.02, 0.42],
          [0.9, 0.65, -0.02, 0.37],
          [1.02, 0.27, -0.02, 0.27],
        ],
        { scale: [1, 1, 0.62], name: 'handle' },
      ),
      box(SLATE, [0.66, 1.46, 0], [0.46, 0.16, 0.24], { round: 0.07, turn: [0, 0, -8], name: 'trigger' }),
      disc(SLATE, [0.3, 0.76, 0.25], 0.18, 0.04, { name: 'stick' }),
      puck(INK, [0.3, 0.76, 0.34], 0.135, 0.14, { turn: FORWARD, name: 'stick' }),
      tile(SLATE, [0.13, 1.16, 0.25], [0.15, 0.07, 0.05], { name: 'button' }),
    ),
    [0, 90].map((roll) =>
      tile(INK, [-0.66, 1.06, 0.27], [0.44, 0.15, 0.1], { turn: [0, 0, roll], name: 'pad' }),
    ),
    radiating(4, [0.66, 1.06, 0.27], (index) =>
      disc(BUTTONS[index]!, [0, 0.17, 0], 0.09, 0.1, { name: 'button' }),
    ),
  ),
  sockets: { grip: { at: [0, 0.6, -0.3] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, group, tube } from '../../modelling/index.ts';
import { BLUE, SKY, WHITE } from '../../plans/props/palette.ts';
import { alternate, row } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.19,
  habitat: 'bathroom',
  bestYaw: 0,
  coat: [BLUE],
  parts: group(
    { turn: [0, 0, 32], gloss: 0.7 },
    tube(
      BLUE,
      [
        [0, 0.13, 0, 0.11],
        [0, 0.7, 0, 0.15],
        [0, 1.35, 0, 0.1],
        [-0.04, 1.75, 0, 0.06],
        [-0.03, 2, 0, 0.07],
      ],
      { name: 'handle' },
    ),
    ball(WHITE, [0, 0.9, 0.1], [0.075, 0.32, 0.06]),
    box(BLUE, [-0.03, 2.26, 0], [0.13, 0.7, 0.26], { round: 0.06, name: 'head' }),
    row(5, 0.12, (y, tuft) =>
      box(alternate(tuft, WHITE, SKY), [0.17, 2.27 + y, 0], [0.32, 0.1, 0.2], { name: 'bristles' }),
    ),
    tube(
      '#5ee6b8',
      [
        [0.41, 2.02, 0, 0.08],
        [0.44, 2.2, 0, 0.11],
        [0.41, 2.42, 0, 0.1],
        [0.52, 2.58, 0, 0.03],
      ],
      { name: 'toothpaste' },
    ),
  ),
  sockets: { grip: { at: [-0.37, 0.6, 0] } },
} satisfies Thing;

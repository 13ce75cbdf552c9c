import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { around, ball, group, tube } from '../../modelling/index.ts';
import { GLOSSY, GREEN, PINE, RED } from '../../plans/props/palette.ts';

export const pepper = (skin: Hex): Part[] =>
  group(
    GLOSSY,
    around(5, () =>
      tube(skin, [
        [0, 0.3, 0.33, 0.3],
        [0, 0.75, 0.37, 0.41],
        [0, 1.25, 0.42, 0.45],
      ]),
    ),
    ball(PINE, [0, 1.6, 0], [0.3, 0.12, 0.3], { name: 'stem' }),
    tube(
      GREEN,
      [
        [0, 1.6, 0, 0.13],
        [0.03, 1.92, 0, 0.09],
        [0.24, 2.1, 0, 0.1],
      ],
      { name: 'stem' },
    ),
  );

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.12,
  habitat: 'kitchen',
  coat: [RED],
  parts: pepper(RED),
  sockets: { grip: { at: [0, 0.4, -0.5] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, cylinder, ring, tube } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['christmas hat'],
  metres: 0.4,
  habitat: 'snow',
  ...headwear(
    1.35,
    ring(WHITE, [0, 0.08, 0], 0.6, 0.19, { name: 'trim' }),
    cylinder(RED, [0, 0.45, 0], [0.62, 0.38], 0.6),
    tube(RED, [
      [0, 0.65, 0, 0.41],
      [0.2, 1.05, 0, 0.28],
      [0.62, 1.12, 0, 0.16],
      [0.88, 0.8, 0, 0.07],
    ]),
    ball(WHITE, [0.92, 0.66, 0], 0.2, { name: 'bobble' }),
  ),
  bestYaw: 0,
  coat: [RED],
} satisfies Thing;

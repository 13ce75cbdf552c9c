import type { Thing } from '../../model.ts';
import { ball, mirrored, tube } from '../../modelling/index.ts';
import { CRIMSON, GLOSSY, GOLD, SAND } from '../../plans/props/palette.ts';

export default {
  synonyms: ['chopstick'],
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  habitat: 'kitchen',
  flat: true,
  bestYaw: 10,
  coat: [CRIMSON],
  parts: mirrored(
    tube(
      CRIMSON,
      [
        [0.25, 0.08, 0, 0.08],
        [0.13, 1.4, 0, 0.06],
      ],
      GLOSSY,
    ),
    tube(SAND, [
      [0.13, 1.4, 0, 0.06],
      [0.06, 2.2, 0, 0.035],
    ]),
    ball(GOLD, [0.23, 0.3, 0], [0.088, 0.06, 0.088]),
  ),
  sockets: { grip: { at: [0, 0.6, 0] }, spout: { at: [0, 2.2, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, mirrored, tube } from '../../modelling/index.ts';
import { SAND, WHITE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['drum stick'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'concert stage',
  flat: true,
  bestYaw: 10,
  coat: [SAND],
  parts: mirrored(
    tube(SAND, [
      [0.3, 0.09, 0.05, 0.085],
      [-0.3, 1.5, 0.05, 0.075],
      [-0.5, 1.95, 0.05, 0.04],
    ]),
    ball(WHITE, [-0.53, 2.03, 0.05], [0.09, 0.12, 0.09], { name: 'tip' }),
  ),
  sockets: { grip: { at: [0, 0.7, 0] }, spout: { at: [0, 2, 0] } },
} satisfies Thing;

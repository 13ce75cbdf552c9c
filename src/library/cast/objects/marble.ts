import type { Thing } from '../../model.ts';
import { around, ball, group, parts, tube } from '../../modelling/index.ts';
import { BLUE, ORANGE, RED, SKY, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['glass marble'],
  category: 'object',
  plan: 'prop',
  metres: 0.05,
  habitat: 'room',
  affords: ['rolls', 'bounces'],
  coat: [BLUE],
  parts: parts(
    group(
      { at: [0, 0.7, 0], turn: [0, 0, -35], glow: 0.5, name: 'swirl' },
      around(3, (vane) =>
        tube(alternate(vane, RED, YELLOW, ORANGE), [
          [0, -0.6, 0, 0.04],
          [0.25, -0.25, 0.05, 0.17],
          [0, 0.25, 0.25, 0.17],
          [0, 0.6, 0, 0.04],
        ]),
      ),
    ),
    ball([BLUE, SKY], [0, 0.7, 0], 0.7, { gloss: 1, opacity: 0.38, glow: 0.3 }),
  ),
  sockets: { grip: { at: [0, 0.7, 0] } },
} satisfies Thing;

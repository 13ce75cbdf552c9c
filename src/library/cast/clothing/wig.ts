import type { Thing } from '../../model.ts';
import { around, ball, mirrored, parts } from '../../modelling/index.ts';
import { ORANGE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['toupee'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.3,
  habitat: 'bedroom',
  coat: [ORANGE],
  parts: parts(
    ball(ORANGE, [0, 0, -0.1], [0.95, 0.6, 0.95]),
    around(9, () => ball(ORANGE, [0, -0.05, 0.75], 0.34)),
    mirrored([-0.5, -0.95].map((y) => ball(ORANGE, [0.95, y, -0.2], 0.34))),
  ),
  bestYaw: 10,
  wornOn: 'head',
  sockets: { grip: { at: [0, 0, 0], width: 1.7 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, group, lathe, ring, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, GOLD } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'church',
  bestYaw: 10,
  coat: [GOLD],
  parts: group(
    { turn: [-16, 0, 0], gloss: 1, bone: 'bell' },
    lathe(GOLD, [0, 0, 0], curved([0.92, 0.32], [0.6, 0.7], [0.56, 1.4], [0.36, 1.75], [0, 1.75])),
    lathe(
      BROWN,
      [0, 0, 0],
      [
        [0, 0.7],
        [0.9, 0.32],
      ],
      { name: 'inside' },
    ),
    ring(GOLD, [0, 0.32, 0], 0.9, 0.075, { name: 'lip' }),
    ring(GOLD, [0, 0.72, 0], 0.64, 0.035),
    hoop(GOLD, [0, 1.88, 0], 0.17, 0.06, { name: 'loop' }),
    ball(BROWN, [0.12, 0.14, 0.25], 0.22, { name: 'clapper' }),
  ),
  ...moving([0, 1.87, -0.54], 2, swing('bell', 'roll', 9)),
  sockets: { grip: { at: [0, 1.87, -0.54] } },
} satisfies Thing;

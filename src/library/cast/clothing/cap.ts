import type { Thing } from '../../model.ts';
import { ball, onBall, ring, slab, starOutline } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { BLUE, RED, WHITE } from '../../plans/props/palette.ts';
import { dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['baseball cap', 'baseball hat'],
  metres: 0.28,
  habitat: 'stadium',
  ...headwear(
    1.4,
    dome(BLUE, [0, 0, 0], 0.74, 0.72, { name: 'crown' }),
    ring(RED, [0, 0.03, 0], 0.73, 0.035, { name: 'band' }),
    ball(RED, [0, 0.12, 0.68], [0.62, 0.05, 0.66], { turn: [-9, 0, 0], name: 'peak' }),
    ball(RED, [0, 0.72, 0], [0.09, 0.05, 0.09]),
    onBall(
      [0, 0, 0],
      0.73,
      [0, 36],
      slab(WHITE, [0, 0, 0], starOutline(5, 0.2, 0.09), 0.06, { name: 'badge' }),
    ),
  ),
  bestYaw: 45,
  coat: [BLUE],
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, group, tube } from '../../modelling/index.ts';
import { GLOSSY, GOLD, PINK, SKY, WHITE } from '../../plans/props/palette.ts';
import { disc, hoop } from '../../plans/props/solids.ts';

export default {
  synonyms: ['soother', 'binky'],
  category: 'object',
  plan: 'prop',
  metres: 0.07,
  habitat: 'bedroom',
  coat: [SKY],
  bestYaw: 62,
  parts: group(
    GLOSSY,
    ball(SKY, [0, 0.6, 0], [0.62, 0.45, 0.1]),
    tube(
      GOLD,
      [
        [0, 0.6, 0, 0.14],
        [0, 0.6, -0.55, 0.24],
      ],
      { name: 'teat' },
    ),
    disc(WHITE, [0, 0.6, 0.14], 0.2, 0.2),
    hoop(PINK, [0, 0.36, 0.28], 0.3, 0.06, { name: 'handle' }),
  ),
} satisfies Thing;

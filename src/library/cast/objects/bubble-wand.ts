import type { Thing } from '../../model.ts';
import { ball } from '../../modelling/index.ts';
import { GLASS, PINK, PURPLE, SKY } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'park',
  coat: [PURPLE],
  ...handTool(
    PURPLE,
    0.07,
    hoop(PURPLE, [0, 2, 0], 0.5, 0.08),
    ball([PINK, SKY], [0, 2, 0], [0.47, 0.47, 0.12], { ...GLASS, name: 'film' }),
    ball(SKY, [0.75, 2.6, 0], 0.22, { ...GLASS, name: 'bubble' }),
  ),
} satisfies Thing;

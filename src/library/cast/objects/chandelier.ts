import type { Thing } from '../../model.ts';
import { around, ball, cone, cylinder, group } from '../../modelling/index.ts';
import { GLOSSY, GOLD, LAMPLIGHT, SKY, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { dome, puck, wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.1,
  habitat: 'room',
  affords: ['lights', 'breakable'],
  coat: [GOLD],
  parts: group(
    GLOSSY,
    cylinder(GOLD, [0, 1.5, 0], 0.05, 1.6, { name: 'chain' }),
    dome(GOLD, [0, 2.25, 0], 0.25, 0.12),
    ball(GOLD, [0, 0.75, 0], [0.22, 0.32, 0.22]),
    cone(SKY, [0, 0.45, 0], 0.14, 0.45, { turn: [180, 0, 0], sides: 4, name: 'crystal' }),
    around(6, () => [
      wire(
        GOLD,
        0.05,
        [
          [0.1, 0.8, 0],
          [0.55, 0.55, 0],
          [1, 0.65, 0],
          [1.1, 0.95, 0],
        ],
        { name: 'arm' },
      ),
      puck(GOLD, [1.1, 0.97, 0], 0.17, 0.07),
      cylinder(WHITE, [1.1, 1.17, 0], 0.08, 0.36, { name: 'candle' }),
      ball(LAMPLIGHT, [1.1, 1.5, 0], [0.12, 0.2, 0.12], { glow: 2, halo: 0.45, bone: 'light' }),
      cone(SKY, [0.8, 0.52, 0], 0.1, 0.36, { turn: [180, 0, 0], sides: 4, name: 'crystal' }),
    ]),
  ),
  ...hiddenIn('off', 'light', [0, 0.75, 0]),
  sockets: { grip: { at: [0, 0.6, 0] }, top: { at: [0, 0.9, 0.5], width: 0.9 } },
} satisfies Thing;

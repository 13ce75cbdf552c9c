import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { around, ball, group, repeat, revolve, ring } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { GREEN, STEEL, STONE, WOOD } from '../../plans/props/palette.ts';
import { alternate, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['twister', 'whirlwind'],
  category: 'object',
  plan: 'prop',
  metres: 300,
  habitat: 'farm',
  natural: 'float',
  bestYaw: 0,
  coat: [STONE, STEEL],
  parts: group(
    { bone: 'funnel' },
    repeat(11, (coil) => {
      const radius = 0.07 + coil * 0.03 + coil * coil * 0.006;
      const at: Vec3 = [Math.sin(coil * 0.7) * 0.2, 0.1 + coil * 0.22, Math.cos(coil * 0.7) * 0.1];
      return [
        ring(alternate(coil, STONE, STEEL), at, radius, 0.09 + coil * 0.005, {
          turn: [0, 0, Math.cos(coil * 0.7) * -9],
        }),
        ball(STONE, at, [radius, 0.14, radius]),
      ];
    }),
    around(5, (index) =>
      tile(alternate(index, WOOD, GREEN), [0, 0.4 + index * 0.3, 0.6 + index * 0.1], [0.2, 0.07, 0.07], {
        turn: [0, 0, index * 50],
        name: 'debris',
      }),
    ),
  ),
  ...moving([0, 0, 0], 1.2, revolve('funnel', 'yaw')),
} satisfies Thing;

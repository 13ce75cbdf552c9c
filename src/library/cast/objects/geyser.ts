import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, lathe, parts, swing, tube } from '../../modelling/index.ts';
import { running, steam } from '../../plans/props/moving.ts';
import { SAND, SKY, STONE, WATER, WHITE, WOOD } from '../../plans/props/palette.ts';
import { puffs } from '../../plans/props/sky.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 5,
  habitat: 'canyon',
  bestYaw: 0,
  coat: [SAND, WOOD],
  affords: ['rooted'],
  parts: parts(
    lathe([WOOD, SAND], [0, 0, 0], points(0, 0, 1.3, 0, 1.1, 0.2, 0.8, 0.24, 0.5, 0.6, 0.35, 0.6, 0, 0.45), {
      sides: 9,
      faceted: true,
    }),
    cylinder(WATER, [0, 0.56, 0], 0.36, 0.06),
    ball(WATER, [0, 0.62, 0], [0.3, 0.2, 0.3]),
    steam([0, 0.7, 0], 1.1),
    around(6, () => ball(STONE, [0, 0.14, 1.25], [0.24, 0.16, 0.2], { rough: 0.25, faceted: true })),
    group(
      { bone: 'jet', glow: 0.3, name: 'water' },
      tube(
        [WATER, WHITE],
        [
          [0, 0.6, 0, 0.2],
          [0, 1.6, 0, 0.24],
          [0, 2.6, 0, 0.36],
        ],
      ),
      group({ at: [0, 2.45, 0], scale: 0.62 }, puffs(WHITE)),
      around(7, (index) =>
        ball(SKY, [0, 1.5 + (index % 3) * 0.35, 0.9 - (index % 3) * 0.08], [0.08, 0.14, 0.08]),
      ),
    ),
  ),
  ...running([0, 0.5, 0], 0.5, swing('jet', 'stretch', 0.05)),
  posedBy: { on: 'erupt spout shoot spray gush burst', off: 'stop subside' },
  sockets: { spout: { at: [0, 0.6, 0] }, top: { at: [0, 0.6, 0], width: 0.8 } },
} satisfies Thing;

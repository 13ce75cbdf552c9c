import type { Thing, Vec2 } from '../../model.ts';
import { around, box, cone, group, lathe, parts, repeat, ring } from '../../modelling/index.ts';
import { pane } from '../../plans/props/architecture.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GOLD, RED, STONE, TEAL } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

const ROOF: Vec2[] = [[0, 0], [1.1, 0.02], ...curved([1.42, 0.16], [0.85, 0.14], [0.4, 0.46]), [0, 0.5]];

export default {
  category: 'building',
  plan: 'prop',
  metres: 25,
  habitat: 'mountains',
  bestYaw: 25,
  coat: [RED],
  parts: parts(
    box(STONE, [0, 0.08, 0], [1.7, 0.16, 1.7]),
    repeat(3, (storey) =>
      group(
        { at: [0, 0.16 + storey * 0.76, 0], scale: [1 - storey * 0.18, 1, 1 - storey * 0.18] },
        tile(RED, [0, 0.3, 0], [1.15, 0.7, 1.15], { name: 'wall' }),
        around(4, () => row(3, 0.32, (x) => pane([x, 0.28, 0.57], 0.2, 0.3))),
        lathe(TEAL, [0, 0.52, 0], ROOF, { sides: 4, turn: [0, 45, 0], faceted: true, name: 'roof' }),
      ),
    ),
    cone(GOLD, [0, 2.65, 0], 0.07, 0.7, { name: 'spire' }),
    [2.8, 2.95].map((y) => ring(GOLD, [0, y, 0], 0.09, 0.03)),
  ),
} satisfies Thing;

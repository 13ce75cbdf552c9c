import type { Thing } from '../../model.ts';
import { ball, cylinder, group, mirrored, parts, track } from '../../modelling/index.ts';
import { keypad } from '../../plans/props/furnishing.ts';
import { moving } from '../../plans/props/moving.ts';
import { CREAM, INK, SLATE, STEEL, TEAL, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, row, sideways, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.42,
  habitat: 'office',
  bestYaw: 15,
  coat: [TEAL],
  parts: parts(
    sideways(TEAL, 0, points(-0.7, 0, 0.85, 0, 0.85, 0.2, -0.05, 0.72, -0.7, 0.72), 1.8, {
      bevel: 0.04,
      gloss: 0.7,
    }),
    group({ at: [0, 0.52, 0.42], turn: [-60, 0, 0] }, keypad(CREAM, 8, 0.2)),
    group(
      { bone: 'carriage' },
      cylinder(INK, [0, 0.88, -0.4], 0.17, 2, { turn: ACROSS, name: 'roller' }),
      mirrored(ball(STEEL, [1.08, 0.88, -0.4], 0.15)),
      group(
        { at: [0, 1.4, -0.6], turn: [-12, 0, 0], name: 'paper' },
        tile(WHITE, [0, 0, 0], [1.25, 1.1, 0.03]),
        row(3, 0.2, (y) => tile(SLATE, [0, y + 0.1, 0.02], [0.9, 0.06, 0.01])),
      ),
    ),
  ),
  ...moving([0, 0.88, 0], 3, track('carriage', 'x', [0.1, 0.03, -0.03, -0.1])),
  sockets: { grip: { at: [0, 0.4, -0.7] }, top: { at: [0, 0.55, 0.4], width: 1.2 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, group, lathe, mirrored, rod } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { BLUE, GOLD, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { puck, row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 10,
  habitat: 'space',
  natural: 'float',
  bestYaw: 15,
  coat: [GOLD],
  parts: group(
    { turn: [0, 0, 22], gloss: 0.8 },
    box(GOLD, [0, 0, 0], [0.7, 1, 0.7], { name: 'body' }),
    puck(STEEL, [0, -0.6, 0], 0.26, 0.24),
    rod(STEEL, [-0.7, 0, 0], [0.7, 0, 0], 0.05),
    mirrored(
      tile(STEEL, [1.2, 0, 0], [1.2, 0.8, 0.04], { name: 'panel' }),
      row(3, 0.38, (x) =>
        row(2, 0.38, (y) => tile(BLUE, [1.2 + x, y, 0], [0.34, 0.34, 0.06], { glow: 0.4, name: 'panel' })),
      ),
    ),
    group(
      { at: [0, 0.55, 0.1], turn: [32, 0, 0], name: 'dish' },
      lathe(
        WHITE,
        [0, 0.3, 0],
        [...arcOf([0, 0], [0.52, 0.3], -90, 0, 5), ...arcOf([0, 0], [0.48, 0.25], 0, -90, 5)],
      ),
      rod(STEEL, [0, 0, 0], [0, 0.62, 0], 0.025),
      ball(RED, [0, 0.65, 0], 0.07, { glow: 2, halo: 0.25 }),
    ),
  ),
} satisfies Thing;

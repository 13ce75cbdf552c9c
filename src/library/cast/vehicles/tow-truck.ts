import type { Thing } from '../../model.ts';
import { box, mirrored, rod } from '../../modelling/index.ts';
import { craneHook } from '../../plans/props/lifting.ts';
import { INK, ORANGE, RED, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { lorry } from '../../plans/wheeled.ts';

export default {
  metres: 7,
  habitat: 'highway',
  ...lorry(
    RED,
    box(RED, [0, 0.8, -0.5], [1.3, 0.42, 2.2]),
    tile(WHITE, [0, 0.82, -0.5], [1.32, 0.12, 2]),
    rod(YELLOW, [0, 1, 0.1], [0, 2, -1.85], 0.12, { name: 'boom' }),
    mirrored(rod(STEEL, [0.4, 1, -1.2], [0, 1.6, -1.1], 0.05)),
    rod(INK, [0, 2, -1.9], [0, 1.25, -1.9], 0.025, { name: 'cable' }),
    craneHook([0, 1.25, -1.9], 0.45),
    box(ORANGE, [0, 1.7, 1.15], [0.6, 0.16, 0.24], { glow: 1.2, name: 'beacon' }),
  ),
  bestYaw: 72,
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, group, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, PURPLE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { sideways, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 2.8,
  habitat: 'ocean',
  natural: 'sail',
  bestYaw: 65,
  coat: [PURPLE],
  parts: group(
    GLOSSY,
    sideways(WHITE, 0, points(-1.2, 0, 0.7, 0, 1.4, 0.45, -1.2, 0.35), 0.8, { bevel: 0.08, name: 'hull' }),
    sideways(PURPLE, 0, points(-1.1, 0.4, 1.3, 0.5, 0.5, 0.95, 0.25, 0.95, 0.05, 0.6, -1, 0.6), 0.5, {
      bevel: 0.08,
    }),
    box(INK, [0, 0.72, -0.45], [0.48, 0.2, 1.1], { round: 0.09, name: 'seat' }),
    rod(INK, [0, 0.95, 0.4], [0, 1.2, 0.25], 0.06),
    rod(INK, [-0.4, 1.2, 0.25], [0.4, 1.2, 0.25], 0.05, { name: 'handlebar' }),
    tile(YELLOW, [0, 0.27, -0.1], [0.98, 0.09, 1.8]),
  ),
  sockets: { seat: { at: [0, 0.82, -0.35], width: 0.8 } },
} satisfies Thing;

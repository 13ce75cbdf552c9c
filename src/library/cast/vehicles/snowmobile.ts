import type { Thing } from '../../model.ts';
import { box, group, mirrored, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { sideways, wire } from '../../plans/props/solids.ts';
import { glazing, headlight } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 2.8,
  habitat: 'snow',
  natural: 'drive',
  bestYaw: 62,
  coat: [RED],
  parts: group(
    GLOSSY,
    box(INK, [0, 0.2, -0.55], [0.6, 0.4, 1.5], { round: 0.19, name: 'track' }),
    sideways(RED, 0, points(-1.2, 0.45, 1.15, 0.35, 1.05, 0.62, 0.35, 0.98, 0.1, 0.62, -1.2, 0.62), 0.62, {
      bevel: 0.07,
    }),
    box(INK, [0, 0.76, -0.55], [0.5, 0.2, 1.15], { round: 0.09, name: 'seat' }),
    glazing([0, 1.18, 0.4], [0.6, 0.42, 0.05], { turn: [-28, 0, 0] }),
    rod(INK, [-0.4, 1.12, 0.18], [0.4, 1.12, 0.18], 0.045, { name: 'handlebar' }),
    headlight([0, 0.6, 1.15], 0.11),
    mirrored(
      rod(STEEL, [0.3, 0.45, 0.75], [0.5, 0.08, 0.85], 0.045),
      wire(
        YELLOW,
        0.05,
        [
          [0.5, 0.05, 0.35],
          [0.5, 0.05, 1.2],
          [0.5, 0.25, 1.5],
        ],
        { name: 'ski' },
      ),
    ),
  ),
  sockets: { seat: { at: [0, 0.86, -0.4], width: 0.8 } },
} satisfies Thing;

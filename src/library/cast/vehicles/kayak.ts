import type { Thing } from '../../model.ts';
import { ball, group, mirrored, parts, ring, rod, swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { INK, ORANGE, RED, YELLOW } from '../../plans/props/palette.ts';

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 3.6,
  habitat: 'lake',
  natural: 'sail',
  bestYaw: 65,
  riderAction: 'sit',
  coat: [YELLOW],
  parts: parts(
    tube(
      [ORANGE, YELLOW],
      [
        [0, 0.42, -1.8, 0.03],
        [0, 0.3, -1, 0.22],
        [0, 0.3, 0, 0.31],
        [0, 0.3, 1, 0.22],
        [0, 0.42, 1.8, 0.03],
      ],
      { scale: [1.35, 1, 1], gloss: 0.7, name: 'hull' },
    ),
    ring(INK, [0, 0.58, 0], 0.28, 0.05, { scale: [1, 1, 1.5] }),
    ball(INK, [0, 0.56, 0], [0.28, 0.07, 0.42], { name: 'cockpit' }),
    group(
      { at: [0, 0.9, 0.38], bone: 'paddle' },
      mirrored(rod(INK, [0, 0, 0], [0.9, 0, 0], 0.035), ball(RED, [1.05, 0, 0], [0.3, 0.15, 0.035])),
    ),
  ),
  ...moving([0, 0.9, 0.38], 1.5, swing('paddle', 'roll', 30), swing('paddle', 'yaw', 24, { delay: 0.25 })),
  sockets: { seat: { at: [0, 0.52, 0], width: 0.8 }, inside: { at: [0, 0.45, 0], width: 0.8 } },
} satisfies Thing;

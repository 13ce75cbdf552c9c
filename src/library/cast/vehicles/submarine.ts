import type { Thing } from '../../model.ts';
import { ball, group, lathe, mirrored, revolve } from '../../modelling/index.ts';
import { headlight } from '../../plans/wheeled.ts';
import { porthole } from '../../plans/props/boats.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, GOLD, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { FORWARD, puck, radiating, row, sideways, wire } from '../../plans/props/solids.ts';

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 20,
  habitat: 'underwater',
  natural: 'swim',
  bestYaw: 68,
  riderAction: 'sit',
  coat: [YELLOW],
  parts: group(
    GLOSSY,
    lathe(
      YELLOW,
      [0, 0, 0],
      curved([0, -1.4], [0.25, -1.25], [0.66, -0.4], [0.66, 0.9], [0.36, 1.32], [0, 1.36]),
      { turn: FORWARD, name: 'hull' },
    ),
    puck(YELLOW, [0, 0.74, 0.15], 0.27, 0.5, { scale: [1, 1, 1.6], name: 'tower' }),
    puck(RED, [0, 0.99, 0.15], 0.29, 0.08, { scale: [1, 1, 1.6] }),
    wire(
      STEEL,
      0.055,
      [
        [0, 1, 0.2],
        [0, 1.35, 0.2],
        [0, 1.46, 0.26],
        [0, 1.47, 0.45],
      ],
      { name: 'periscope' },
    ),
    headlight([0, 0, 1.35], 0.15),
    mirrored(row(3, 0.44, (z) => porthole([0.65, 0.06, z + 0.25], 0.15))),
    radiating(4, [0, 0, 0], () =>
      sideways(
        RED,
        0,
        [
          [-0.65, 0.4],
          [-1.05, 0.68],
          [-1.3, 0.68],
          [-1.22, 0.15],
        ],
        0.08,
        { bevel: 0.02, name: 'fin' },
      ),
    ),
    radiating(3, [0, 0, -1.46], () =>
      ball(GOLD, [0, 0.2, 0], [0.1, 0.2, 0.04], { bone: 'propeller', turn: [0, 30, 0] }),
    ),
  ),
  ...moving([0, 0, -1.46], 0.6, revolve('propeller', 'roll')),
  sockets: { seat: { at: [0, 0.66, -0.5], width: 0.7 } },
} satisfies Thing;

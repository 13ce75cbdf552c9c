import type { Thing } from '../../model.ts';
import { ball, box, cylinder, group, lathe, mirrored, revolve, rod, tube } from '../../modelling/index.ts';
import { moving, spinning, stoppable } from '../../plans/props/moving.ts';
import { GLOSSY, RED, SLATE, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';
import { puck, sideways, tile, wire } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['chopper', 'copter'],
  category: 'vehicle',
  plan: 'prop',
  metres: 12,
  habitat: 'sky',
  natural: 'fly',
  bestYaw: 65,
  riderAction: 'sit',
  coat: [RED],
  parts: group(
    GLOSSY,
    ball(RED, [0, 0.8, 0.2], [0.55, 0.56, 0.85], { name: 'cabin' }),
    ball(['#4f9bd9', '#b5e8ff'], [0, 0.9, 0.56], [0.47, 0.42, 0.54], { glow: 0.25, name: 'window' }),
    tube(
      RED,
      [
        [0, 0.88, -0.4, 0.28],
        [0, 1, -1, 0.14],
        [0, 1.08, -1.7, 0.08],
      ],
      { name: 'tail' },
    ),
    sideways(
      YELLOW,
      0,
      [
        [-1.5, 1.05],
        [-1.78, 1.58],
        [-1.95, 1.58],
        [-1.8, 0.85],
      ],
      0.07,
      { bevel: 0.02, name: 'tail' },
    ),
    puck(WHITE, [0, 1.36, 0.05], 0.24, 0.2),
    cylinder(SLATE, [0, 1.52, 0.05], 0.06, 0.3),
    stoppable(
      [25, 115].map((yaw) =>
        box(STEEL, [0, 1.66, 0.05], [3, 0.05, 0.18], { turn: [0, yaw, 0], name: 'rotor' }),
      ),
    ),
    // The blur shows in a still picture that the rotor is turning.
    lathe(WHITE, [0, 1.6, 0.05], points(0.3, 0, 1.5, 0.02, 1.5, 0.1, 0.3, 0.12), {
      opacity: 0.3,
      bone: 'spinning',
      name: 'rotor',
    }),
    [0, 90].map((pitch) =>
      tile(WHITE, [-0.1, 1.3, -1.78], [0.03, 0.66, 0.09], {
        turn: [pitch, 0, 0],
        bone: 'tailRotor',
        name: 'rotor',
      }),
    ),
    mirrored(
      wire(
        STEEL,
        0.045,
        [
          [0.46, 0.05, -0.5],
          [0.46, 0.05, 0.2],
          [0.46, 0.06, 0.8],
          [0.46, 0.18, 1],
        ],
        { name: 'skid' },
      ),
      [-0.15, 0.5].map((z) => rod(STEEL, [0.3, 0.42, z], [0.46, 0.05, z], 0.035)),
    ),
  ),
  ...rigged(
    spinning([0, 1.66, 0.05], 0.6, 'yaw'),
    moving([-0.1, 1.3, -1.78], 0.6, revolve('tailRotor', 'pitch')),
    hiddenIn('off', 'tailRotor', [-0.1, 1.3, -1.78]),
  ),
  posedBy: { on: 'start start_up', off: 'stop' },
  sockets: { seat: { at: [0, 1.05, -0.8], width: 0.5 } },
} satisfies Thing;

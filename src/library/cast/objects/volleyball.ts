import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { ball, group, ring } from '../../modelling/index.ts';
import { BLUE, WHITE, YELLOW } from '../../plans/props/palette.ts';

const THREE_WAYS: Vec3[] = [
  [0, 0, 0],
  [0, 90, 90],
  [90, 0, 90],
];

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'beach',
  coat: [WHITE],
  affords: ['rolls', 'bounces'],
  parts: group(
    { at: [0, 1, 0], turn: [25, 20, 55], gloss: 0.5 },
    ball(WHITE, [0, 0, 0], 1),
    // Three sets of panels, each across the next.
    THREE_WAYS.map((turn) =>
      group(
        { turn },
        [0, 180].map((yaw) =>
          [-0.2, 0.2].map((y) =>
            ring(yaw ? YELLOW : BLUE, [0, y, 0], 0.92, 0.09, { arc: 120, turn: [0, yaw, 0] }),
          ),
        ),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 1, -0.7] }, top: { at: [0, 2, 0], width: 1 } },
} satisfies Thing;

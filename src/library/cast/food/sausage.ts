import type { Thing } from '../../model.ts';
import { cone, mirrored, parts, rod } from '../../modelling/index.ts';
import { BRICK, COCOA, GLOSSY } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.16,
  habitat: 'kitchen',
  bestYaw: 5,
  coat: [BRICK],
  parts: parts(
    wire(
      BRICK,
      0.27,
      [
        [-0.85, 0.55, 0],
        [-0.35, 0.3, 0],
        [0.35, 0.3, 0],
        [0.85, 0.55, 0],
      ],
      GLOSSY,
    ),
    mirrored(cone(BRICK, [1.22, 0.8, 0], 0.11, 0.2, { turn: [0, 0, 125] })),
    row(4, 0.3, (x) =>
      rod(COCOA, [x - 0.05, 0.22 + x * x * 0.3, 0.25], [x + 0.05, 0.45 + x * x * 0.3, 0.22], 0.03, {
        name: 'sear',
      }),
    ),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

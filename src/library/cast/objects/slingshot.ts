import type { Thing } from '../../model.ts';
import { ball, cylinder, mirrored, parts, rod } from '../../modelling/index.ts';
import { COCOA, RED, WOOD } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'garden',
  bestYaw: 15,
  flat: true,
  coat: [WOOD],
  parts: parts(
    rod(WOOD, [0, 0.12, 0], [0, 1, 0], 0.13, { name: 'handle' }),
    cylinder(RED, [0, 0.5, 0], 0.15, 0.5),
    mirrored(
      wire(WOOD, 0.11, [
        [0, 0.95, 0],
        [0.45, 1.35, 0],
        [0.55, 2, 0],
      ]),
      wire(
        RED,
        0.045,
        [
          [0.55, 1.88, 0.08],
          [0.35, 1.7, -0.2],
          [0.12, 1.62, -0.5],
        ],
        { name: 'band' },
      ),
    ),
    ball(COCOA, [0, 1.62, -0.52], [0.2, 0.14, 0.06], { name: 'pouch' }),
  ),
  sockets: { grip: { at: [0, 0.5, 0] }, spout: { at: [0, 1.75, 0] } },
} satisfies Thing;

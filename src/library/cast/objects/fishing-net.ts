import type { Thing } from '../../model.ts';
import { ball, parts, rod } from '../../modelling/index.ts';
import { ORANGE } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

const TWINE = '#1f6b5c';

export default {
  synonyms: ['fishnet', 'cast net', 'trawl net', 'seine'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'beach',
  coat: [TWINE],
  parts: parts(
    row(7, 0.25, (z) =>
      wire(TWINE, 0.04, [
        [-1.5, 0.8, 0],
        [-0.5, 0.45 + z * -0.3, z * 0.7],
        [0.6, 0.35 - z * 0.4, z],
        [1.5, 0.2 - z * 0.2, z * 0.6],
      ]),
    ),
    row(8, 0.3, (x) =>
      rod(
        TWINE,
        [x + 0.3, 0.6, -0.7 + Math.max(0, -x) * 0.4],
        [x + 0.3, 0.1 + Math.max(0, -x) * 0.3, 0.7 - Math.max(0, -x) * 0.4],
        0.04,
      ),
    ),
    row(4, 0.55, (x) => ball(ORANGE, [x + 0.4, 0.66, -0.7], 0.11, { name: 'float' })),
  ),
  bestYaw: 0,
  sockets: { grip: { at: [-1.5, 0.8, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, cone, group, parts } from '../../modelling/index.ts';
import { BLUE, CREAM, GREEN, RED, YELLOW } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['game board'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'room',
  bestYaw: 0,

  parts: parts(
    box(CREAM, [0, 0.03, 0], [2.1, 0.06, 1.5]),
    [-0.55, 0.55].map((z) =>
      row(6, 0.33, (x, index) =>
        tile(alternate(index, RED, YELLOW, GREEN, BLUE), [x, 0.065, z], [0.29, 0.02, 0.29], {
          name: 'square',
        }),
      ),
    ),
    [RED, BLUE, GREEN].map((paint, index) =>
      group(
        { at: [index * 0.66 - 0.5, 0.07, index % 2 ? -0.55 : 0.55], name: 'counter' },
        cone(paint, [0, 0, 0], 0.13, 0.4),
        ball(paint, [0, 0.38, 0], 0.1),
      ),
    ),
  ),
  sockets: { top: { at: [0, 0.07, 0], width: 1 } },
} satisfies Thing;

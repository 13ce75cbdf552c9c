import type { Thing } from '../../model.ts';
import { parts, slab } from '../../modelling/index.ts';
import { BLUE, GREEN, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['party banner', 'garland'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'park',
  bestYaw: 0,
  flat: true,
  parts: parts(
    wire(
      WHITE,
      0.025,
      [
        [-1.6, 0.75, 0],
        [0, 0.5, 0],
        [1.6, 0.75, 0],
      ],
      { name: 'string' },
    ),
    row(7, 0.44, (x, index) =>
      slab(
        alternate(index, RED, YELLOW, BLUE, GREEN),
        [x, x * x * 0.1, 0],
        [
          [0, 0],
          [0.2, 0.5],
          [-0.2, 0.5],
        ],
        0.03,
        { name: 'flag' },
      ),
    ),
  ),
  sockets: { grip: { at: [-1.6, 0.75, 0] } },
} satisfies Thing;

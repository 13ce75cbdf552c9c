import type { Thing } from '../../model.ts';
import { cylinder, group, parts, ring } from '../../modelling/index.ts';
import { blossom, leaf } from '../../plans/props/greenery.ts';
import { CREAM, GREEN, ORANGE, PINK, PURPLE, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['bunch of flowers'],
  category: 'plant',
  plan: 'prop',
  metres: 0.5,
  habitat: 'garden',
  bestYaw: 5,
  flat: true,
  coat: [RED],
  affords: ['edible'],
  parts: parts(
    cylinder(CREAM, [0, 0.6, 0], [0.1, 0.6], 1.2, { name: 'paper' }),
    ring(RED, [0, 0.4, 0], 0.27, 0.06, { name: 'ribbon' }),
    [-55, -20, 20, 55].map((roll) => leaf(GREEN, [0, 1.1, -0.15], [0.45, 1.15], [0, 0, roll])),
    points(-0.5, 1.4, 0, 1.3, 0.5, 1.4, -0.28, 1.8, 0.28, 1.8).map(([x, y], index) =>
      group(
        { at: [x, y, 1.4 - y * 0.7], turn: [-20, x * 50, 0], scale: 0.36 },
        blossom(alternate(index, RED, PINK, PURPLE, ORANGE, WHITE), YELLOW, 6),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;

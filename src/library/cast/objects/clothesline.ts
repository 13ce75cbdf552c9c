import type { Thing } from '../../model.ts';
import { mirrored, parts, rod, slab, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BLUE, RED, WHITE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';
import { alternate, row } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const T_SHIRT = symmetric(points(0.25, 0, 0.25, 0.42, 0.38, 0.33, 0.5, 0.5, 0.25, 0.7, 0, 0.64));

export default {
  synonyms: ['washing line', 'clothes line'],
  category: 'object',
  plan: 'prop',
  metres: 3,
  habitat: 'garden',
  affords: ['rail', 'rooted'],
  bestYaw: 5,
  parts: parts(
    mirrored(rod(WOOD, [1.7, 0.05, 0], [1.7, 2, 0], 0.06, { name: 'post' })),
    rod(WHITE, [-1.7, 1.9, 0], [1.7, 1.9, 0], 0.02, { name: 'line' }),
    row(3, 1.05, (x, index) =>
      slab(alternate(index, RED, YELLOW, BLUE), [x, 1.22, 0], T_SHIRT, 0.04, { bone: 'clothes' }),
    ),
  ),
  ...rigged(moving([0, 1.9, 0], 2, swing('clothes', 'pitch', 12)), hiddenIn('empty', 'clothes', [0, 1.9, 0])),
  sockets: { top: { at: [0, 1.92, 0], width: 3 } },
} satisfies Thing;

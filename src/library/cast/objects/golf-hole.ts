import type { Thing } from '../../model.ts';
import { cylinder, parts, ring, rod, slab } from '../../modelling/index.ts';
import { LIME, RED, WHITE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['putting green'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'golf course',
  bestYaw: 0,
  coat: [RED],
  affords: ['rooted', 'sunken'],
  parts: parts(
    cylinder(LIME, [0, 0.02, 0], 1.2, 0.04, { name: 'green' }),
    cylinder('#0c0706', [0, 0.04, 0], 0.42, 0.05, { glow: 1, name: 'hole' }),
    ring(WHITE, [0, 0.06, 0], 0.44, 0.035),
    rod(WHITE, [0, 0.05, -0.3], [0, 2.2, -0.3], 0.035, { name: 'pole' }),
    slab(RED, [0, 1.6, -0.3], points(0, 0, 0.9, 0.3, 0, 0.6), 0.04, { name: 'flag' }),
  ),
  sockets: { inside: { at: [0, 0, 0], width: 0.7 } },
} satisfies Thing;

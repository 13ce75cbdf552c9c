import type { Thing } from '../../model.ts';
import { cone, parts, revolve, rod, slab, starOutline } from '../../modelling/index.ts';
import { running } from '../../plans/props/moving.ts';
import { BLUE, INK, RED, WHITE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { striped, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bottle rocket'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'park',
  coat: [RED],
  parts: parts(
    rod(WOOD, [0.2, 0.03, 0], [0.2, 1.2, 0], 0.035),
    striped([RED, WHITE], 0.9, [0.24, 0.24], 1),
    cone(BLUE, [0, 1.9, 0], 0.36, 0.5),
    wire(
      INK,
      0.025,
      [
        [0, 0.9, 0],
        [-0.1, 0.65, 0],
        [-0.35, 0.6, 0],
      ],
      { name: 'fuse' },
    ),
    slab(YELLOW, [-0.4, 0.6, 0], starOutline(8, 0.32, 0.1), 0.05, { glow: 2, halo: 0.6, bone: 'spark' }),
  ),
  ...running([-0.4, 0.6, 0], 0.5, revolve('spark', 'roll')),
} satisfies Thing;

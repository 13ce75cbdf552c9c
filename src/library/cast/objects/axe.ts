import type { Thing } from '../../model.ts';
import { box, parts, slab, tube } from '../../modelling/index.ts';
import { RED, STEEL, WOOD } from '../../plans/props/palette.ts';

export default {
  synonyms: ['ax', 'hatchet'],
  category: 'object',
  plan: 'prop',
  affords: ['pointed'],
  metres: 0.6,
  habitat: 'woods',
  bestYaw: 5,
  coat: [RED],
  // The blade faces away from whoever holds it.
  parts: parts(
    tube(
      WOOD,
      [
        [0.06, 0.1, 0, 0.11],
        [-0.03, 0.6, 0, 0.085],
        [0, 2.1, 0, 0.09],
      ],
      { name: 'handle' },
    ),
    box(RED, [0, 1.8, 0], [0.42, 0.4, 0.26], { name: 'head' }),
    slab(
      RED,
      [0, 1.8, 0],
      [
        [-0.15, 0.17],
        [-0.58, 0.32],
        [-0.58, -0.4],
        [-0.15, -0.17],
      ],
      0.14,
      { bevel: 0.02, name: 'head' },
    ),
    slab(
      STEEL,
      [0, 1.8, 0],
      [
        [-0.58, 0.32],
        [-0.76, 0.42],
        [-0.85, 0.14],
        [-0.84, -0.22],
        [-0.72, -0.54],
        [-0.58, -0.4],
      ],
      0.06,
      { bevel: 0.02, gloss: 0.9, name: 'blade' },
    ),
  ),
  sockets: { grip: { at: [0, 0.65, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { parts, slab } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['arm sling'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'room',
  coat: [WHITE],
  parts: parts(
    slab(
      WHITE,
      [0, 0, 0],
      [
        [-0.8, 0.1],
        [0.8, 0],
        [0.75, 0.6],
        [0.3, 1.5],
        [0.1, 1.5],
        [0.3, 0.65],
        [-0.4, 0.65],
        [-0.3, 1.5],
        [-0.5, 1.5],
      ],
      0.15,
    ),
    tile(RED, [0, 0.33, 0.05], [0.36, 0.12, 0.1]),
    tile(RED, [0, 0.33, 0.05], [0.12, 0.36, 0.1]),
  ),
  bestYaw: 10,
  flat: true,
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, group, mirrored, slab } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { GLOSSY, RED, STEEL } from '../../plans/props/palette.ts';

export default {
  synonyms: ['horseshoe magnet'],
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'classroom',
  bestYaw: 12,
  flat: true,
  coat: [RED],
  parts: group(
    GLOSSY,
    slab(
      RED,
      [0, 0, 0],
      [
        [0.85, 1.3],
        [0.38, 1.3],
        ...arcOf([0, 0.88], [0.38, 0.38], 0, -180),
        [-0.38, 1.3],
        [-0.85, 1.3],
        ...arcOf([0, 0.88], [0.85, 0.85], 180, 360),
      ],
      0.4,
      { bevel: 0.03 },
    ),
    mirrored(box(STEEL, [0.615, 1.55, 0], [0.53, 0.5, 0.46], { name: 'pole' })),
  ),
  sockets: { grip: { at: [0, 0.25, 0] }, spout: { at: [0, 1.8, 0] } },
} satisfies Thing;

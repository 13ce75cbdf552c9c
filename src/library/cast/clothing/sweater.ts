import type { Thing } from '../../model.ts';
import { slab, starOutline } from '../../modelling/index.ts';
import { garment, neckband, panel, sewn, sleeves } from '../../plans/props/garments.ts';
import { CREAM, GREEN, PINE } from '../../plans/props/palette.ts';

export default {
  ...garment(
    [GREEN, PINE],
    sleeves(GREEN, PINE),
    neckband(PINE, 0.06),
    panel(PINE, [0.56, 0.65], 360, 1.5),
    [0.76, 0.99].map((y) => panel(CREAM, [y, y + 0.035])),
    [-0.28, -0.15, 0, 0.15, 0.28].map((x) =>
      sewn([x, 0.89], slab(CREAM, [0, 0, -0.01], starOutline(2, 0.07, 0.05), 0.02, { name: 'pattern' })),
    ),
  ),
  synonyms: ['jumper', 'pullover', 'sweatshirt'],
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { cylinder, lathe, slab, starOutline, tube } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { GOLD, PURPLE, YELLOW } from '../../plans/props/palette.ts';

export default {
  synonyms: ['witch hat'],
  metres: 0.5,
  habitat: 'castle',
  ...headwear(
    1.3,
    lathe(
      PURPLE,
      [0, 0, 0],
      [
        [0, 0],
        [1.2, -0.04],
        [1.2, 0.03],
        [0.64, 0.12],
        [0.32, 1.05],
        [0, 1.05],
      ],
      { name: 'brim' },
    ),
    tube(
      PURPLE,
      [
        [0, 0.95, 0, 0.34],
        [0.08, 1.4, 0, 0.2],
        [0.45, 1.72, 0, 0.04],
      ],
      { name: 'point' },
    ),
    cylinder(GOLD, [0, 0.22, 0], [0.65, 0.59], 0.18, { name: 'band' }),
    slab(YELLOW, [0, 0.68, 0.46], starOutline(5, 0.2, 0.09), 0.06, {
      turn: [-19, 0, 0],
      glow: 1,
      name: 'star',
    }),
  ),
  coat: [PURPLE],
} satisfies Thing;

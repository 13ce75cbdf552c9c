import type { Thing } from '../../model.ts';
import { ball, cylinder, mirrored, slab, starOutline, tube } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { COCOA, GOLD } from '../../plans/props/palette.ts';

const LEATHER = '#b4733c';

export default {
  synonyms: ['stetson'],
  metres: 0.42,
  habitat: 'desert',
  ...headwear(
    1.3,
    ball(LEATHER, [0, 0.03, 0], [0.95, 0.07, 1.08], { name: 'brim' }),
    mirrored(
      tube(
        LEATHER,
        [
          [0.4, 0.03, 0, 0.07],
          [0.9, 0.07, 0, 0.07],
          [1.2, 0.26, 0, 0.06],
          [1.28, 0.48, 0, 0.035],
        ],
        { scale: [1, 1, 12], name: 'brim' },
      ),
      ball(LEATHER, [0.2, 0.62, 0], [0.36, 0.36, 0.55], { name: 'crown' }),
    ),
    cylinder(LEATHER, [0, 0.35, 0], [0.65, 0.55], 0.6, { name: 'crown' }),
    cylinder(COCOA, [0, 0.18, 0], [0.66, 0.63], 0.17, { name: 'band' }),
    slab(GOLD, [0, 0.42, 0.6], starOutline(5, 0.16, 0.07), 0.05, { turn: [-9, 0, 0], name: 'badge' }),
  ),
  bestYaw: 10,
  coat: [LEATHER],
} satisfies Thing;

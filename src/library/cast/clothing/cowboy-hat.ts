import type { Thing, TubePoint } from '../../model.ts';
import { ball, cylinder, mirrored, slab, starOutline, tube } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { COCOA, GOLD } from '../../plans/props/palette.ts';

const LEATHER = '#b4733c';
/** A front view of the brim, which curls up at the sides. */
const CURL = curved([0, 0], [0.8, -0.02], [1.18, 0.12], [1.26, 0.5]);

export default {
  synonyms: ['stetson'],
  metres: 0.42,
  habitat: 'desert',
  ...headwear(
    1.3,
    ball(LEATHER, [0, 0.03, 0], [0.9, 0.06, 1.05], { name: 'brim' }),
    mirrored(
      tube(
        LEATHER,
        CURL.slice(1).map(([x, y]): TubePoint => [x, y + 0.04, 0, 0.062 - y * 0.05]),
        { scale: [1, 1, 13], name: 'brim' },
      ),
    ),
    slab(LEATHER, [0, 0, 0], symmetric(curved([0.52, 0.1], [0.46, 0.95], [0.2, 0.88], [0, 0.72])), 0.9, {
      bevel: 0.08,
      name: 'crown',
    }),
    cylinder(COCOA, [0, 0.16, 0], [0.76, 0.72], 0.2, { scale: [1, 1, 0.9], name: 'band' }),
    slab(GOLD, [0, 0.48, 0.46], starOutline(5, 0.18, 0.08), 0.05, { name: 'badge' }),
  ),
  bestYaw: 10,
  coat: [LEATHER],
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group, mirrored, repeat, slab, tube } from '../../modelling/index.ts';
import { leafOutline } from '../../plans/props/outlines.ts';
import { GREEN, LIME } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['leaves'],
  category: 'plant',
  plan: 'prop',
  metres: 0.16,
  habitat: 'park',
  bestYaw: 10,
  flat: true,
  coat: [GREEN, LIME],
  affords: ['flutters', 'edible'],
  parts: group(
    // Tipped back far enough to be stood on, and no further, so that its face is seen.
    { turn: [-48, 0, -72] },
    slab(GREEN, [0, 0.35, 0], leafOutline(1.15, 1.8), 0.04, { bevel: 0.015 }),
    tube(
      LIME,
      [
        [0.05, 0, 0, 0.05],
        [0, 0.5, 0, 0.048],
        [0, 1.9, 0, 0.025],
      ],
      { name: 'stem' },
    ),
    mirrored(
      repeat(3, (vein) =>
        tile(LIME, [0.18 - vein * 0.02, 0.8 + vein * 0.33, 0], [0.46 - vein * 0.07, 0.035, 0.06], {
          turn: [0, 0, 40],
          name: 'vein',
        }),
      ),
    ),
  ),
  sockets: { grip: { at: [0.15, 0.03, -0.03] }, top: { at: [1.1, 0.2, -0.2], width: 1.2 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group, slab, starOutline } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { GLOSSY, GOLD, NAVY, WHITE } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['name tag', 'name badge', 'brooch'],
  category: 'object',
  plan: 'prop',
  metres: 0.1,
  habitat: 'office',
  flat: true,
  bestYaw: 5,
  coat: [GOLD],
  parts: group(
    GLOSSY,
    slab(GOLD, [0, 0, 0], symmetric(points(0, 0, 0.5, 0.35, 0.62, 1.2, 0, 1.4)), 0.08, { bevel: 0.03 }),
    disc(NAVY, [0, 0.78, 0.06], 0.4, 0.04),
    slab(WHITE, [0, 0.78, 0.09], starOutline(5, 0.33, 0.14), 0.03),
  ),
} satisfies Thing;

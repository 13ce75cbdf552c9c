import type { Thing } from '../../model.ts';
import { box, mirrored, parts, slab } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { archway } from '../../plans/props/outlines.ts';
import { BROWN, GREEN, INK, SLATE, STONE } from '../../plans/props/palette.ts';
import { dome, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tombstone', 'headstone'],
  category: 'building',
  plan: 'prop',
  metres: 1,
  habitat: 'graveyard',
  bestYaw: 15,
  coat: [STONE],
  parts: parts(
    box(SLATE, [0, 0.1, 0], [1.6, 0.2, 0.65]),
    slab(STONE, [0, 0.2, 0], archway(1.2, 1.6), 0.32, { bevel: 0.05 }),
    tile(INK, [0, 1.2, 0.16], [0.11, 0.62, 0.03]),
    tile(INK, [0, 1.3, 0.16], [0.42, 0.11, 0.03]),
    [0.68, 0.5].map((y) => tile(SLATE, [0, y, 0.16], [y * 1.1, 0.06, 0.03])),
    dome(BROWN, [0, 0, 0.8], 0.55, 0.2, { name: 'mound' }),
    mirrored(
      row(3, 25, (roll) => leaf(GREEN, [0.72, 0, 0.36], [0.12, 0.42], [0, 0, roll], { name: 'grass' })),
    ),
  ),
  sockets: { top: { at: [0, 1.85, 0], width: 0.9 } },
} satisfies Thing;

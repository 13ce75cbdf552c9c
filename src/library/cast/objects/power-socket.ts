import type { Thing } from '../../model.ts';
import { box, mirrored, parts } from '../../modelling/index.ts';
import { CREAM, GLOSSY, INK, SKY, WHITE } from '../../plans/props/palette.ts';
import { disc, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['socket', 'outlet', 'wall socket', 'power outlet', 'plug socket', 'electrical outlet'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'room',
  affords: ['rooted', 'slotted'],
  bestYaw: 12,
  parts: parts(
    tile(SKY, [0, 0.9, -0.1], [1.8, 1.8, 0.12], { name: 'wall' }),
    box(WHITE, [0, 0.95, 0], [1, 1.1, 0.14], GLOSSY),
    disc(CREAM, [0, 0.95, 0.07], 0.38, 0.04),
    mirrored(tile(INK, [0.15, 1.04, 0.09], [0.08, 0.24, 0.02])),
    disc(INK, [0, 0.76, 0.09], 0.07, 0.02),
  ),
  sockets: { inside: { at: [0, 0.75, 0.1], width: 0.7 } },
} satisfies Thing;

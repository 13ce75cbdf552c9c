import type { Thing } from '../../model.ts';
import { box, mirrored, parts } from '../../modelling/index.ts';
import { BROWN, GLOSSY, WATER, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['water trough'],
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'farm',
  bestYaw: 10,
  affords: ['drinkable', 'rooted'],
  coat: [WOOD],
  parts: parts(
    box(WOOD, [0, 0.3, 0], [2, 0.5, 1.1], { taper: [1.1, 1.15] }),
    tile(WATER, [0, 0.55, 0], [1.95, 0.03, 1.05], { name: 'water', ...GLOSSY }),
    mirrored(box(BROWN, [0.7, 0.2, 0], [0.16, 0.4, 1.3], { name: 'leg' })),
  ),
  sockets: { inside: { at: [0, 0.4, 0], width: 1.8 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { group } from '../../modelling/index.ts';
import { SKY, STEEL, WHITE } from '../../plans/props/palette.ts';
import { sideways, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['origami boat'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'park',
  bestYaw: 70,
  coat: [WHITE],
  parts: group(
    { faceted: true },
    tile(WHITE, [0, 0.3, 0], [0.3, 0.6, 1.3], { taper: [2.4, 1.9], name: 'hull' }),
    sideways(WHITE, 0, points(-0.7, 0.6, 0.7, 0.6, 0, 1.4), 0.16, { name: 'sail' }),
    sideways(STEEL, 0, points(-0.7, 0.6, 0, 0.6, 0, 1.4), 0.2, { name: 'fold' }),
    tile(SKY, [0, 0.45, 0], [0.61, 0.08, 2.14], { taper: [1.1, 1.07] }),
  ),
  sockets: { grip: { at: [0, 1.1, 0] }, top: { at: [0, 0.6, 0.85], width: 0.6 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { mirrored, parts } from '../../modelling/index.ts';
import { INK, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';
import { stretch, TERRAIN } from '../../plans/props/terrain.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  ...TERRAIN,
  synonyms: ['zebra crossing', 'pedestrian crossing'],
  metres: 10,
  habitat: 'park',
  coat: [INK],
  parts: parts(
    tile(INK, [0, 0.03, -1], [5, 0.06, 12], { name: 'road' }),
    mirrored(tile(STEEL, [2.65, 0.05, -1], [0.3, 0.1, 12], { name: 'kerb' })),
    row(5, 0.95, (x) => tile(WHITE, [x, 0.04, 0], [0.5, 0.08, 2.6], { name: 'stripe' })),
    [-6, -4.4, -2.8, 2.6, 4.2].map((z) => tile(YELLOW, [0, 0.04, z], [0.14, 0.08, 0.9], { name: 'line' })),
  ),
  way: [stretch(points(-3.4, 0, -2.6, 0.08, 2.6, 0.08, 3.4, 0))],
  sockets: { top: { at: [0, 0.08, 0], width: 4 } },
} satisfies Thing;

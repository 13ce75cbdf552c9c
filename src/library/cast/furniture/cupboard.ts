import type { Thing } from '../../model.ts';
import { ball, box, cylinder, group, mirrored, parts, slab } from '../../modelling/index.ts';
import { doubleDoors } from '../../plans/props/doors.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BROWN, COCOA, CREAM, GOLD, RED, TEAL, WHITE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['cabinet', 'kitchen cabinet', 'sideboard'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.2,
  habitat: 'kitchen',
  coat: [TEAL],
  affords: ['rooted'],
  parts: parts(
    legs(BROWN, [0.8, 0.2, 0.3], 0.09),
    slab(TEAL, [0, 0.2, 0], symmetric(points(0.95, 0, 0.95, 1.6)), 0.8, {
      holes: [symmetric(points(0.85, 0.1, 0.85, 1.5))],
    }),
    tile(COCOA, [0, 1, -0.37], [1.8, 1.5, 0.05], { name: 'inside' }),
    tile(CREAM, [0, 1.05, 0], [1.72, 0.06, 0.7], { name: 'shelf' }),
    row(3, 0.5, (x, index) =>
      cylinder(alternate(index, RED, YELLOW, WHITE), [x, 1.26, 0.1], 0.16, 0.36, { name: 'jar' }),
    ),
    box(WOOD, [0, 1.85, 0], [2.1, 0.12, 0.98], { name: 'top' }),
    mirrored(
      group(
        { bone: 'doorL', name: 'door' },
        tile(TEAL, [0.45, 1, 0.43], [0.87, 1.46, 0.06]),
        tile(CREAM, [0.48, 1, 0.46], [0.52, 1.12, 0.02]),
        ball(GOLD, [0.11, 1.1, 0.5], 0.06),
      ),
    ),
  ),
  ...doubleDoors([0.89, 1, 0.43]),
  sockets: { top: { at: [0, 1.91, 0], width: 1.6 }, inside: { at: [0, 0.3, 0.05], width: 0.75 } },
} satisfies Thing;

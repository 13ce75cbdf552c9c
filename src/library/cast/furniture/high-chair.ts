import type { Thing } from '../../model.ts';
import { box, mirrored, parts, rod } from '../../modelling/index.ts';
import { TEAL, WHITE, WOOD } from '../../plans/props/palette.ts';
import { corners, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['highchair', 'baby chair'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.1,
  habitat: 'kitchen',
  riderAction: 'sit',
  coat: [TEAL],
  parts: parts(
    corners(rod(WOOD, [0.62, 0, 0.55], [0.36, 1.3, 0.3], 0.06)),
    box(TEAL, [0, 1.35, 0], [0.95, 0.16, 0.85]),
    box(TEAL, [0, 1.85, -0.4], [0.95, 1, 0.14], { round: 0.07, name: 'back' }),
    mirrored(tile(TEAL, [0.46, 1.55, 0], [0.08, 0.36, 0.8])),
    box(WHITE, [0, 1.76, 0.55], [1.15, 0.1, 0.5], { name: 'tray' }),
    tile(WOOD, [0, 0.7, 0.44], [1, 0.07, 0.2]),
  ),
  sockets: { seat: { at: [0, 1.43, 0], width: 0.9 }, top: { at: [0, 1.81, 0.55], width: 0.8 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { INK, RED, SLATE, WHITE } from '../../plans/props/palette.ts';
import { corners, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ski lift', 'chairlift'],
  category: 'vehicle',
  plan: 'prop',
  metres: 4,
  habitat: 'mountains',
  natural: 'float',
  bestYaw: 65,
  riderAction: 'sit',
  coat: [RED],
  parts: parts(
    box(RED, [0, 0.35, 0], [1.1, 0.7, 1.5], { round: 0.18, gloss: 0.7 }),
    tile(WHITE, [0, 0.5, 0], [1.12, 0.1, 1.25]),
    corners(rod(RED, [0.48, 0.6, 0.66], [0.44, 1.55, 0.6], 0.05)),
    box(RED, [0, 1.6, 0], [1.1, 0.2, 1.5], { round: 0.1, name: 'roof' }),
    rod(SLATE, [0, 1.65, 0], [0, 2.3, 0], 0.06),
    box(SLATE, [0, 2.32, 0], [0.16, 0.18, 0.6], { turn: [-12, 0, 0] }),
    rod(INK, [0, 2, -1.9], [0, 2.8, 1.9], 0.03, { name: 'cable' }),
  ),
  sockets: { seat: { at: [0, 0.55, 0], width: 0.65 }, inside: { at: [0, 0.3, 0], width: 0.8 } },
} satisfies Thing;

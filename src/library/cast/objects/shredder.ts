import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { GLOSSY, INK, LIME, LIT, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['paper shredder'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'office',
  affords: ['slotted'],
  coat: [SLATE],
  parts: parts(
    box(SLATE, [0, 0.7, 0], [1.2, 1.4, 0.8], { taper: [1.12, 1.1] }),
    tile(INK, [0, 0.7, 0.41], [0.9, 1, 0.06]),
    row(7, 0.12, (x, index) =>
      tile(WHITE, [x, 0.85, 0.45], [0.06, 0.6 + (index % 3) * 0.1, 0.02], {
        turn: [0, 0, (index % 3) * 5 - 5],
        name: 'shred',
      }),
    ),
    box(STEEL, [0, 1.52, 0], [1.5, 0.3, 1], GLOSSY),
    tile(INK, [0, 1.67, 0], [1.1, 0.02, 0.14], { name: 'slot' }),
    disc(LIME, [0.55, 1.52, 0.5], 0.06, 0.03, LIT),
  ),
  sockets: { inside: { at: [0, 0.6, 0], width: 1 }, top: { at: [0, 1.67, 0], width: 1.1 } },
} satisfies Thing;

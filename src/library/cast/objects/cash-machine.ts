import type { Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { BLUE, GLOSSY, GOLD, GREEN, INK, LIME, LIT, SKY, STEEL } from '../../plans/props/palette.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['atm', 'cashpoint', 'cash dispenser'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'high street',
  affords: ['rooted', 'slotted'],
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 1.25, 0], [1.4, 2.5, 0.9], GLOSSY),
    tile(GREEN, [0, 2.25, 0.45], [1.1, 0.32, 0.04], LIT),
    disc(GOLD, [0, 2.25, 0.48], 0.13, 0.03),
    tile(SKY, [-0.12, 1.7, 0.45], [0.8, 0.56, 0.04], { glow: 0.9, name: 'screen' }),
    tile(INK, [0.48, 1.6, 0.45], [0.24, 0.06, 0.05]),
    group(
      { at: [0, 1.2, 0.55], turn: [-50, 0, 0] },
      tile(STEEL, [0, 0, 0], [1.2, 0.5, 0.1]),
      row(3, 0.16, (x) => row(3, 0.13, (y) => tile(INK, [x, y, 0.05], [0.12, 0.09, 0.04]))),
    ),
    tile(INK, [0, 0.8, 0.45], [0.8, 0.12, 0.05], { name: 'slot' }),
    tile(LIME, [0, 0.74, 0.58], [0.6, 0.02, 0.34], { turn: [30, 0, 0], name: 'banknote' }),
  ),
  sockets: {
    inside: { at: [0, 0.8, 0.2], width: 0.7 },
    spout: { at: [0, 0.8, 0.55] },
    top: { at: [0, 2.5, 0], width: 1.1 },
  },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, group, mirrored, rod } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { RED, SLATE, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { flat, puck, tile } from '../../plans/props/solids.ts';

const SKI = symmetric([
  [0.11, -1.3],
  [0.13, -1.2],
  [0.1, 0],
  [0.14, 1],
]);
const TIP = symmetric([
  [0.14, 0],
  [0.12, 0.22],
  [0, 0.42],
]);

export default {
  synonyms: ['ski', 'pair of skis'],
  category: 'object',
  plan: 'prop',
  metres: 1.7,
  habitat: 'snow',
  bestYaw: 60,
  riderAction: 'glide',
  coat: [RED],
  parts: mirrored(
    group(
      { at: [0.3, 0.05, 0], gloss: 0.7, name: 'ski' },
      flat(RED, [0, 0, 0], SKI, 0.09, { bevel: 0.02 }),
      flat(RED, [0, 0, 0.98], TIP, 0.09, { bevel: 0.02, turn: [52, 0, 0] }),
      tile(WHITE, [0, 0.005, 0.75], [0.3, 0.095, 0.16]),
      box(SLATE, [0, 0.1, -0.05], [0.2, 0.12, 0.66], { name: 'binding' }),
      box(WHITE, [0, 0.2, 0], [0.22, 0.18, 0.46], { round: 0.08, name: 'boot' }),
      box(WHITE, [0, 0.36, -0.08], [0.23, 0.4, 0.26], { round: 0.08, turn: [12, 0, 0], name: 'boot' }),
    ),
    group(
      { at: [0.68, 0, -0.45], turn: [22, 0, 4], name: 'pole' },
      rod(STEEL, [0, 0.03, 0], [0, 1.45, 0], 0.03),
      puck(YELLOW, [0, 0.2, 0], 0.13, 0.04),
      rod(YELLOW, [0, 1.3, 0], [0, 1.56, 0], 0.058),
    ),
  ),
  sockets: { top: { at: [0, 0.16, 0], width: 1.3 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, parts, ring } from '../../modelling/index.ts';
import { INK, RED, STEEL } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['seatbelt', 'safety belt'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.6,
  habitat: 'highway',
  wornOn: 'body',
  bestYaw: 5,
  coat: [INK],
  parts: parts(
    ring(INK, [0, 0.2, 0], 0.95, 0.05, { scale: [1, 3, 0.85] }),
    ring(INK, [0, 0.8, 0], 1.1, 0.05, { scale: [1, 3, 0.76], turn: [0, 0, 36] }),
    box(STEEL, [-0.35, 0.3, 0.82], [0.55, 0.45, 0.12], { gloss: 0.9, name: 'buckle' }),
    tile(RED, [-0.35, 0.3, 0.89], [0.3, 0.24, 0.04]),
  ),
  sockets: { grip: { at: [0, 0.75, 0], width: 2.1 } },
} satisfies Thing;

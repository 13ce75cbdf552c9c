import type { Thing } from '../../model.ts';
import { box, cone, parts } from '../../modelling/index.ts';
import { INK, LIT, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['highlighter pen'],
  category: 'object',
  plan: 'prop',
  metres: 0.15,
  habitat: 'office',
  coat: [YELLOW],
  parts: parts(
    box(YELLOW, [0, 0.7, 0], [0.42, 1.4, 0.3], { glow: 0.3 }),
    cone(INK, [0, 1.58, 0], 0.2, 0.4),
    tile(YELLOW, [0, 1.8, 0], [0.12, 0.24, 0.1], LIT),
  ),
  bestYaw: 10,
  flat: true,
  sockets: { grip: { at: [0, 0.6, 0] }, spout: { at: [0, 1.9, 0] } },
} satisfies Thing;

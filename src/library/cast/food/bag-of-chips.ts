import type { Thing } from '../../model.ts';
import { ball, parts } from '../../modelling/index.ts';
import { GLOSSY, GOLD, RED, YELLOW } from '../../plans/props/palette.ts';
import { disc, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bag of crisps', 'packet of crisps', 'packet of chips', 'potato chips', 'crisps', 'snack bag'],
  category: 'food',
  plan: 'prop',
  metres: 0.25,
  habitat: 'shop',
  bestYaw: 10,
  flat: true,
  coat: [RED],
  parts: parts(
    tile(RED, [0, 0.8, 0], [1.15, 1.5, 0.1], GLOSSY),
    ball(RED, [0, 0.8, 0], [0.57, 0.74, 0.26], GLOSSY),
    [0.05, 1.55].map((y) => tile(YELLOW, [0, y, 0], [1.2, 0.12, 0.12], { name: 'seam' })),
    disc(YELLOW, [0, 1.1, 0.2], 0.26, 0.08, { scale: [1.5, 1, 0.6], name: 'label' }),
    [-0.17, 0.17].map((x) => disc(GOLD, [x, 0.6 + x * 0.3, 0.24 + x * 0.1], 0.2, 0.05, { name: 'chip' })),
  ),
  sockets: { grip: { at: [0, 0.5, -0.2] } },
} satisfies Thing;

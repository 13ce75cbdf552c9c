import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BROWN, GOLD, INK } from '../../plans/props/palette.ts';
import { disc, hoop, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['violin case', 'instrument case'],
  category: 'object',
  plan: 'prop',
  metres: 1.05,
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  coat: [INK],
  parts: parts(
    disc(INK, [-0.85, 0.62, 0], 0.62, 0.36),
    disc(INK, [-0.1, 0.62, 0], 0.48, 0.36),
    box(INK, [0.9, 0.62, 0], [1.5, 0.34, 0.34]),
    hoop(BROWN, [-0.1, 1.1, 0], 0.2, 0.05, { name: 'handle' }),
    [-0.85, -0.1, 1.2].map((x) => tile(GOLD, [x, 0.62, 0], [0.14, 0.2, 0.4], { name: 'clasp' })),
  ),
  sockets: { grip: { at: [-0.1, 1.28, 0] } },
} satisfies Thing;

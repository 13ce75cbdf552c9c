import type { Thing } from '../../model.ts';
import { ball, box, parts, slab, starOutline } from '../../modelling/index.ts';
import { BROWN, CREAM, GLOSSY, GOLD, INK } from '../../plans/props/palette.ts';
import { dome, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['front desk', 'hotel desk', 'check-in desk', 'hotel reception'],
  category: 'furniture',
  plan: 'prop',
  metres: 2,
  habitat: 'room',
  affords: ['rooted', 'worktop'],
  bestYaw: 12,
  coat: [BROWN],
  parts: parts(
    box(BROWN, [0, 0.6, 0], [2.8, 1.2, 0.9]),
    box(CREAM, [0, 1.25, 0], [3, 0.12, 1.1], GLOSSY),
    row(5, 0.4, (x) => slab(GOLD, [x, 0.72, 0.46], starOutline(5, 0.16, 0.07), 0.03)),
    dome(GOLD, [1.05, 1.31, 0.2], 0.2, 0.2, { gloss: 1, name: 'bell' }),
    ball(GOLD, [1.05, 1.55, 0.2], 0.05),
    box(INK, [-1, 1.58, -0.1], [0.65, 0.5, 0.08], { name: 'screen' }),
  ),
  sockets: { top: { at: [0, 1.31, 0.1], width: 1.6 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, ball, group } from '../../modelling/index.ts';
import { CRIMSON, GLOSSY, GOLD } from '../../plans/props/palette.ts';

export default {
  synonyms: ['pendant', 'locket', 'pearl necklace'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.3,
  habitat: 'bedroom',
  wornOn: 'neck',
  bestYaw: 5,
  coat: [GOLD],
  parts: group(
    GLOSSY,
    group(
      { at: [0, -0.2, -0.35], turn: [42, 0, 0] },
      around(20, () => ball(GOLD, [0, 0, 0.72], 0.1, { name: 'bead' })),
    ),
    ball(GOLD, [0, -0.9, 0.22], [0.22, 0.26, 0.08]),
    ball(CRIMSON, [0, -0.9, 0.27], [0.16, 0.2, 0.08], { name: 'gem' }),
  ),
  sockets: { grip: { at: [0, 0.15, -0.55], width: 1.15 } },
} satisfies Thing;

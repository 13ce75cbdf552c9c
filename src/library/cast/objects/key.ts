import type { Thing } from '../../model.ts';
import { box, group, rod } from '../../modelling/index.ts';
import { GOLD } from '../../plans/props/palette.ts';
import { hoop, puck } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.07,
  habitat: 'castle',
  bestYaw: 5,
  coat: [GOLD],
  parts: group(
    { turn: [0, 0, -30], gloss: 0.9 },
    hoop(GOLD, [0, 1.85, 0], 0.38, 0.12, { name: 'bow' }),
    rod(GOLD, [0, 0.1, 0], [0, 1.45, 0], 0.095),
    puck(GOLD, [0, 1.28, 0], 0.16, 0.1),
    [0.22, 0.52].map((y) => box(GOLD, [0.23, y, 0], [0.42, 0.17, 0.13], { name: 'bit' })),
  ),
  sockets: { grip: { at: [0.6, 1.05, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, cone, group, mirrored, ring } from '../../modelling/index.ts';
import { GLOSSY, PINK, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { ACROSS, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['toffee'],
  category: 'food',
  plan: 'prop',
  metres: 0.08,
  habitat: 'shop',
  flat: true,
  bestYaw: 8,
  coat: [PINK],
  parts: group(
    GLOSSY,
    ball(PINK, [0, 0.48, 0], [0.62, 0.48, 0.48]),
    row(3, 0.3, (x) => ring(WHITE, [x, 0.48, 0], x ? 0.39 : 0.45, 0.05, { turn: ACROSS, name: 'stripe' })),
    mirrored(
      cone(PINK, [1.1, 0.48, 0], 0.44, 0.62, { turn: [0, 0, 90], sides: 7, faceted: true, bone: 'wrapper' }),
    ),
  ),
  ...hiddenIn('open', 'wrapper', [0, 0.48, 0]),
  sockets: { grip: { at: [0, 0.4, 0] } },
} satisfies Thing;

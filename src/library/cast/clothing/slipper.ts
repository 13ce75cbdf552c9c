import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { BLUE, CREAM, WHITE } from '../../plans/props/palette.ts';
import { dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['house shoe'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  bestYaw: 65,
  coat: [BLUE],
  parts: parts(
    box(CREAM, [0, 0.08, 0], [0.75, 0.16, 1.8], { round: 0.08, name: 'sole' }),
    dome(BLUE, [0, 0.14, 0.38], 0.4, 0.42, { scale: [1, 1, 1.4] }),
    ball(WHITE, [0, 0.58, 0.42], 0.16, { name: 'pompom' }),
  ),
} satisfies Thing;

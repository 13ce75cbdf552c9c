import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { BLUE, WHITE } from '../../plans/props/palette.ts';
import { radiating } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cold pack', 'ice bag', 'cold compress'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'hospital',
  bestYaw: 10,
  flat: true,
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 0.55, 0], [1.4, 1.1, 0.34], { round: 0.16, gloss: 0.9 }),
    radiating(6, [0, 0.55, 0.17], () => rod(WHITE, [0, 0, 0], [0, 0.36, 0], 0.045)),
  ),
} satisfies Thing;

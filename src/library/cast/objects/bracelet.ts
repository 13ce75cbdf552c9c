import type { Thing } from '../../model.ts';
import { ball, group } from '../../modelling/index.ts';
import { GLOSSY, GOLD, TEAL } from '../../plans/props/palette.ts';
import { alternate, radiating } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bangle'],
  category: 'object',
  plan: 'prop',
  metres: 0.09,
  habitat: 'bedroom',
  bestYaw: 10,
  flat: true,
  coat: [GOLD],
  parts: group(
    GLOSSY,
    radiating(12, [0, 0.7, 0], (bead) => ball(alternate(bead, GOLD, TEAL), [0, 0.55, 0], 0.15)),
  ),
} satisfies Thing;

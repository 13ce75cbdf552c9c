import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { INK, YELLOW } from '../../plans/props/palette.ts';
import { disc, hoop, radiating } from '../../plans/props/solids.ts';

export default {
  synonyms: ['coat button'],
  category: 'object',
  plan: 'prop',
  metres: 0.03,
  habitat: 'bedroom',
  bestYaw: 10,
  flat: true,
  coat: [YELLOW],
  parts: parts(
    disc(YELLOW, [0, 0.6, 0], 0.58, 0.12),
    hoop(YELLOW, [0, 0.6, 0.05], 0.54, 0.07),
    radiating(4, [0, 0.6, 0], () => disc(INK, [0.14, 0.14, 0], 0.08, 0.14, { name: 'hole' })),
  ),
} satisfies Thing;

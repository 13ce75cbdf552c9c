import type { Thing } from '../../model.ts';
import { parts, rod } from '../../modelling/index.ts';
import { STEEL } from '../../plans/props/palette.ts';
import violin from './violin.ts';

export default {
  ...violin,
  synonyms: ['double bass'],
  metres: 1.3,
  parts: parts(
    violin.parts.filter(({ name }) => name !== 'bow'),
    rod(STEEL, [0, 0.05, 0], [0.08, -0.35, 0], 0.03),
  ),
} satisfies Thing;

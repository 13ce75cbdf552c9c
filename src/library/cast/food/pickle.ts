import type { Thing } from '../../model.ts';
import { ball, parts, tube } from '../../modelling/index.ts';
import { GLOSSY, GREEN, LIME, PINE } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['gherkin'],
  category: 'food',
  plan: 'prop',
  metres: 0.1,
  habitat: 'kitchen',
  coat: [GREEN],
  parts: parts(
    tube(
      [PINE, GREEN],
      [
        [-0.7, 0.45, 0, 0.22],
        [0, 0.28, 0, 0.29],
        [0.7, 0.45, 0, 0.24],
      ],
      GLOSSY,
    ),
    row(7, 0.2, (x, index) => ball(LIME, [x, 0.26 + x * x * 0.35 + (index % 2) * 0.18, 0.25], 0.05)),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { around, ball, lathe, parts } from '../../modelling/index.ts';

const SAND = '#e8c27a';

export default {
  synonyms: ['sand pile', 'sand heap'],
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'park',
  affords: ['rooted'],
  coat: [SAND],
  parts: parts(
    lathe(
      SAND,
      [0, 0, 0],
      [
        [1.3, 0],
        [0.95, 0.2],
        [0.55, 0.68],
        [0.2, 1.05],
        [0, 1.12],
      ],
      { gloss: 0, grain: { pattern: 'grit', size: 0.25, along: 1 } },
    ),
    around(9, (index) => ball(SAND, [0, 0, 1.15 + (index % 3) * 0.16], [0.22, 0.08, 0.16], { gloss: 0 })),
  ),
  sockets: { top: { at: [0, 1.1, 0], width: 0.4 } },
} satisfies Thing;

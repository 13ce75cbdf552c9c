import type { Thing } from '../../model.ts';
import { around, ball, parts } from '../../modelling/index.ts';
import { CREAM, GLOSSY } from '../../plans/props/palette.ts';
import { dome } from '../../plans/props/solids.ts';

// It fills a unit cube: whatever is spread, poured out or mashed.
export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [CREAM],
  parts: parts(
    dome(CREAM, [0, 0.1, 0], 0.45, 0.9, GLOSSY),
    around(7, (index) => ball(CREAM, [0, 0.3, 0.3 + (index % 2) * 0.04], [0.19, 0.3, 0.17], GLOSSY)),
  ),
} satisfies Thing;

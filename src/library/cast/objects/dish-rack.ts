import type { Thing } from '../../model.ts';
import { box, group, parts, rod } from '../../modelling/index.ts';
import { BLUE, GLOSSY, STEEL, TEAL, WHITE } from '../../plans/props/palette.ts';
import { disc, hoop, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['drying rack', 'dish drainer'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'kitchen',
  coat: [TEAL],
  parts: parts(
    box(TEAL, [0, 0.06, 0], [2.3, 0.12, 1.3]),
    [-0.6, 0.6].map((z) => [
      rod(STEEL, [-1.1, 0.6, z], [1.1, 0.6, z], 0.035),
      row(7, 0.36, (x) => rod(STEEL, [x, 0.1, z], [x, 0.6, z], 0.025)),
    ]),
    row(3, 0.36, (x) =>
      group(
        { at: [x - 0.45, 0.68, 0], turn: [0, 60, 0], name: 'plate' },
        disc(WHITE, [0, 0, 0], 0.55, 0.05, GLOSSY),
        hoop(BLUE, [0, 0, 0.02], 0.44, 0.025),
      ),
    ),
  ),
  sockets: { inside: { at: [0.6, 0.14, 0], width: 1 }, top: { at: [0.6, 0.14, 0], width: 1 } },
} satisfies Thing;

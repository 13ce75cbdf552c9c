import type { Thing } from '../../model.ts';
import { ball, cylinder, parts } from '../../modelling/index.ts';
import { GLOSSY, STEEL, TEAL, WHITE } from '../../plans/props/palette.ts';
import { dome, puck, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['shaving foam', 'whipped cream'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'bathroom',
  coat: [TEAL],
  parts: parts(
    puck(TEAL, [0, 0.65, 0], 0.38, 1.3, GLOSSY),
    [0.45, 0.8].map((y) => cylinder(WHITE, [0, y, 0], 0.385, 0.14)),
    dome(STEEL, [0, 1.28, 0], 0.36, 0.22, GLOSSY),
    row(3, 0.2, (x) => ball(WHITE, [x, 1.75 - Math.abs(x), 0.05], 0.22, { name: 'foam' })),
  ),
  sockets: { grip: { at: [0, 0.5, -0.3] }, spout: { at: [0, 1.6, 0.1] } },
} satisfies Thing;

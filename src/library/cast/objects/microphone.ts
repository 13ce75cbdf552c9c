import type { Thing } from '../../model.ts';
import { around, ball, box, cylinder, group, ring } from '../../modelling/index.ts';
import { PINK, RED, SLATE, STEEL, STONE } from '../../plans/props/palette.ts';
import { hoop, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['mic'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'concert stage',
  coat: [SLATE],
  parts: group(
    { turn: [0, 0, -16], gloss: 0.7 },
    cylinder(SLATE, [0, 0.75, 0], [0.13, 0.24], 1.3, { name: 'handle' }),
    ball(STEEL, [0, 1.72, 0], 0.44, { name: 'grille' }),
    [-0.28, -0.14, 0.14, 0.28].map((y) => ring(SLATE, [0, 1.72 + y, 0], Math.sqrt(0.19 - y * y), 0.012)),
    around(4, () => hoop(SLATE, [0, 1.72, 0], 0.436, 0.012, { turn: [90, 22, 0] })),
    ring(PINK, [0, 1.72, 0], 0.44, 0.045),
    box(RED, [0, 1, 0.2], [0.1, 0.2, 0.07], { name: 'switch' }),
    wire(
      STONE,
      0.04,
      [
        [0, 0.15, 0],
        [0.02, -0.12, 0],
        [0.4, -0.1, 0],
        [0.7, 0.1, 0],
      ],
      { name: 'cable' },
    ),
  ),
  sockets: { grip: { at: [0.17, 0.6, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { cylinder, mirrored, parts, ring, rod } from '../../modelling/index.ts';
import { GLOSSY, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { dome, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['grain silo'],
  category: 'building',
  plan: 'prop',
  metres: 7,
  habitat: 'farm',
  coat: [RED],
  parts: parts(
    cylinder(RED, [0, 1.4, 0], 0.8, 2.8),
    row(4, 0.7, (y) => ring(WHITE, [0, 1.55 + y, 0], 0.8, 0.03)),
    dome(STEEL, [0, 2.8, 0], 0.86, 0.7, GLOSSY),
    mirrored(rod(WHITE, [0.14, 0, 0.85], [0.14, 2.8, 0.85], 0.025)),
    row(10, 0.27, (y) => tile(WHITE, [0, 1.4 + y, 0.85], [0.28, 0.035, 0.035])),
  ),
  sockets: { top: { at: [0, 3.5, 0], width: 0.7 }, inside: { at: [0, 0, 0], width: 1.3 } },
} satisfies Thing;

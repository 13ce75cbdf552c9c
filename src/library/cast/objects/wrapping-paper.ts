import type { Thing } from '../../model.ts';
import { cylinder, parts } from '../../modelling/index.ts';
import { TEAL, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['gift wrap'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'room',
  bestYaw: 0,
  coat: [TEAL],
  parts: parts(
    tile(TEAL, [0, 0.02, 0], [2.2, 0.03, 1.3]),
    cylinder(TEAL, [1.15, 0.17, 0], 0.17, 1.5, { turn: [90, 0, 0], name: 'roll' }),
    row(4, 0.5, (x) => row(3, 0.42, (z) => cylinder(WHITE, [x, 0.04, z], 0.08, 0.01, { name: 'spot' }))),
  ),
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { box, cylinder, parts } from '../../modelling/index.ts';
import { BRICK, COCOA } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  habitat: 'building site',
  coat: [BRICK],
  affords: ['breakable'],
  parts: parts(
    box(BRICK, [0, 0.35, 0], [2, 0.7, 0.95], { round: 0.05 }),
    row(3, 0.55, (x) => cylinder(COCOA, [x, 0.36, 0], 0.17, 0.7)),
  ),
  sockets: { grip: { at: [0, 0.35, -0.3] }, top: { at: [0, 0.7, 0], width: 1.8 } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { cylinder, parts, ring } from '../../modelling/index.ts';
import { SAND, WOOD } from '../../plans/props/palette.ts';
import { ACROSS, alternate, hoop, row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['coil of rope'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'farm',
  bestYaw: 5,
  flat: true,
  coat: [SAND, WOOD],
  parts: parts(
    row(3, 0.13, (z, loop) =>
      hoop(alternate(loop, WOOD, SAND, SAND), [z * 0.6, 0.95, z], 0.62 + z * 0.7, 0.075, {
        scale: [0.85, 1, 1.2],
      }),
    ),
    row(3, 0.13, (x) => ring(SAND, [x, 1.68, 0], 0.2, 0.07, { turn: ACROSS, name: 'knot' })),
    wire(SAND, 0.075, [
      [0.2, 1.6, 0.2],
      [0.75, 1.1, 0.25],
      [0.75, 0.3, 0.25],
      [1.05, 0.08, 0.25],
      [1.45, 0.1, 0.25],
    ]),
    cylinder(WOOD, [1.55, 0.12, 0.25], [0.08, 0.13], 0.2, { turn: ACROSS, name: 'end' }),
  ),
  sockets: { grip: { at: [0, 1.7, 0] } },
} satisfies Thing;

import type { Thing } from '../../model.ts';
import { ball, box, mirrored, parts } from '../../modelling/index.ts';
import { BLUE, BROWN, STEEL, WOOD } from '../../plans/props/palette.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.2,
  affords: ['writable'],
  habitat: 'park',
  bestYaw: 10,
  flat: true,
  coat: [BLUE],
  parts: parts(
    box(BROWN, [0, 1.25, -0.12], [0.17, 2.5, 0.14], { name: 'post' }),
    // The largest part, so the one that takes a print.
    box(WOOD, [0, 1.75, 0], [2.1, 1.3, 0.12], { round: 0.05, name: 'frame' }),
    // Dark enough for pale lettering.
    box(BLUE, [0, 1.75, 0.04], [1.9, 1.1, 0.08], { round: 0, name: 'board' }),
    mirrored([1.3, 2.2].map((y) => ball(STEEL, [0.85, y, 0.08], [0.035, 0.035, 0.02], { name: 'nail' }))),
  ),
  sockets: { top: { at: [0, 2.45, 0], width: 1 }, grip: { at: [0, 0.12, -0.32] } },
} satisfies Thing;

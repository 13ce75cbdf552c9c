import type { Thing } from '../../model.ts';
import { parts, slab, smoothed } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { CREAM, PINK } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'plant',
  plan: 'prop',
  metres: 0.05,
  habitat: 'garden',
  bestYaw: 5,
  flat: true,
  coat: [PINK],
  affords: ['flutters', 'edible'],
  parts: parts(
    slab(
      [CREAM, PINK],
      [0, 0, 0],
      smoothed(symmetric(points(0, -0.1, 0.75, 0.9, 0.5, 1.75, 0, 1.45))),
      0.04,
      { bevel: 0.02, turn: [-25, 0, -30] },
    ),
  ),
  sockets: { grip: { at: [0.2, 0.3, -0.1] } },
} satisfies Thing;

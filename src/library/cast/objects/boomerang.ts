import type { Thing } from '../../model.ts';
import { mirrored, parts, slab, smoothed } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { ORANGE, TEAL, WHITE } from '../../plans/props/palette.ts';
import { alternate, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'desert',
  bestYaw: 5,
  flat: true,
  coat: [ORANGE],
  parts: parts(
    slab(
      ORANGE,
      [0, 0, 0],
      smoothed(symmetric(points(0, 0.85, 0.95, -0.05, 1.35, 0.2, 0.2, 1.45, 0, 1.45))),
      0.08,
      { bevel: 0.04 },
    ),
    mirrored(
      [0.55, 0.72, 0.89].map((x, index) =>
        tile(alternate(index, WHITE, TEAL), [x, 1.22 - x, 0], [0.09, 0.44, 0.18], { turn: [0, 0, -46] }),
      ),
    ),
  ),
  sockets: { grip: { at: [-1, 0.2, 0] } },
} satisfies Thing;

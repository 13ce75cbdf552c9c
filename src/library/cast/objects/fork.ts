import type { Thing } from '../../model.ts';
import { group, slab, tube } from '../../modelling/index.ts';
import { cutleryHandle } from '../../plans/props/furnishing.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { STEEL } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'kitchen',
  bestYaw: 5,
  coat: [STEEL],
  parts: group(
    { turn: [0, 0, -10], gloss: 0.8 },
    cutleryHandle(),
    slab(STEEL, [0, 1.3, 0], symmetric(curved([0.06, 0], [0.32, 0.12], [0.31, 0.46])), 0.08, {
      bevel: 0.015,
    }),
    row(4, 0.175, (x) =>
      tube(
        STEEL,
        [
          [x, 1.72, 0, 0.055],
          [x, 2.1, 0.02, 0.048],
          [x, 2.45, 0.08, 0.025],
        ],
        { name: 'prong' },
      ),
    ),
  ),
  sockets: { grip: { at: [0.09, 0.5, 0] } },
} satisfies Thing;

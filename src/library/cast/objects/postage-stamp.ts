import type { Thing } from '../../model.ts';
import { ball, parts, slab, starOutline } from '../../modelling/index.ts';
import { RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const TEETH = [-0.36, -0.18, 0, 0.18, 0.36];

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.04,
  habitat: 'office',
  bestYaw: 0,
  flat: true,
  coat: [RED],
  parts: parts(
    tile(WHITE, [0, 0.55, 0], [0.86, 0.96, 0.03]),
    [-1, 1].flatMap((side) =>
      TEETH.flatMap((along) => [
        ball(WHITE, [along, 0.55 + side * 0.48, 0], [0.06, 0.06, 0.015]),
        ball(WHITE, [side * 0.43, 0.55 + along * 1.1, 0], [0.06, 0.06, 0.015]),
      ]),
    ),
    tile(RED, [0, 0.55, 0], [0.7, 0.8, 0.05]),
    slab(YELLOW, [0, 0.55, 0.03], starOutline(5, 0.26, 0.12), 0.02),
  ),
  sockets: { grip: { at: [0, 0.1, 0] } },
} satisfies Thing;

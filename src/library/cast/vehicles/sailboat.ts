import type { Thing } from '../../model.ts';
import { cylinder, parts, rod } from '../../modelling/index.ts';
import { hull } from '../../plans/props/boats.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, RED, WHITE, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { sideways } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sailing boat', 'sail boat'],
  category: 'vehicle',
  plan: 'prop',
  metres: 9,
  habitat: 'ocean',
  natural: 'sail',
  bestYaw: 70,
  riderAction: 'sit',
  coat: [BLUE],
  parts: parts(
    hull(BLUE, WHITE, [0.95, 0.42, 2.5]),
    cylinder(WOOD, [0, 1.2, 0.2], 0.04, 2.4, { name: 'mast' }),
    rod(WOOD, [0, 0.32, 0.2], [0, 0.32, -1.1], 0.035),
    sideways(WHITE, 0, [[0.13, 0.38], ...curved([0.13, 2.3], [-0.7, 1.5], [-1.1, 0.38])], 0.05, {
      bone: 'sail',
    }),
    sideways(
      RED,
      0,
      [
        [0.13, 0.75],
        [0.13, 0.98],
        [-0.87, 0.98],
        [-0.96, 0.75],
      ],
      0.06,
      { bone: 'sail' },
    ),
    sideways(YELLOW, 0, [[0.28, 0.3], ...curved([1.22, 0.25], [0.95, 1.2], [0.28, 2.05])], 0.05, {
      bone: 'sail',
    }),
    sideways(
      RED,
      0,
      [
        [0.2, 2.32],
        [-0.25, 2.44],
        [0.2, 2.56],
      ],
      0.03,
      { name: 'flag' },
    ),
  ),
  ...posedIn('off', 'sail', [0, 0.34, 0.2], { stretch: -0.94, scale: -0.15 }),
  posedBy: { on: 'raise hoist unfurl open', off: 'lower furl fold' },
  sockets: { seat: { at: [0.2, 0.1, -0.8], width: 0.6 }, top: { at: [0.2, 0.03, -0.8], width: 0.6 } },
} satisfies Thing;

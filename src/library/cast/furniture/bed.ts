import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod, slab } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { BLUE, SKY, WHITE, WOOD } from '../../plans/props/palette.ts';

/** Room to hide under it. */
const LEGS = 0.25;

export default {
  category: 'furniture',
  plan: 'prop',
  metres: 2.1,
  habitat: 'bedroom',
  affords: [],
  bestYaw: 52,
  riderAction: 'sit',
  coat: [BLUE],
  parts: parts(
    group(
      { at: [0, LEGS, 0] },
      box(WOOD, [0, 0.3, 0], [1.6, 0.2, 2.4], { name: 'frame' }),
      box(WHITE, [0, 0.54, 0], [1.52, 0.34, 2.3], { round: 0.12, name: 'mattress' }),
      box(BLUE, [0, 0.58, 0.36], [1.64, 0.44, 1.6], { round: 0.14, name: 'blanket' }),
      box(SKY, [0, 0.61, -0.36], [1.68, 0.44, 0.3], { round: 0.14, name: 'blanket' }),
      slab(WOOD, [0, 0.25, -1.2], [[-0.78, 0], [0.78, 0], ...arcOf([0, 0.95], [0.78, 0.3], 0, 180)], 0.12, {
        bevel: 0.02,
        name: 'headboard',
      }),
      box(WOOD, [0, 0.45, 1.2], [1.56, 0.44, 0.1], { name: 'footboard' }),
      mirrored(
        box(WHITE, [0.37, 0.88, -0.88], [0.68, 0.22, 0.5], { round: 0.11, turn: [32, 0, 0], name: 'pillow' }),
        rod(WOOD, [0.8, 0.08 - LEGS, -1.2], [0.8, 1.35, -1.2], 0.08),
        rod(WOOD, [0.8, 0.08 - LEGS, 1.2], [0.8, 0.76, 1.2], 0.08),
      ),
    ),
  ),
  sockets: {
    seat: { at: [0, 0.8 + LEGS, 0.2], width: 1.2 },
    top: { at: [0, 0.8 + LEGS, 0.2], width: 1.4 },
    inside: { at: [0, 0.7 + LEGS, 0], width: 1.4 },
  },
} satisfies Thing;

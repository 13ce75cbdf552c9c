import type { Thing } from '../../model.ts';
import { cone, group, slab } from '../../modelling/index.ts';
import { GLOSSY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'village',
  affords: [],
  bestYaw: 10,
  coat: [SLATE],
  parts: group(
    GLOSSY,
    slab(
      SLATE,
      [0, 0.03, 0],
      points(
        -0.7,
        0,
        0.7,
        0,
        0.7,
        0.18,
        0.3,
        0.35,
        0.3,
        0.62,
        0.65,
        0.82,
        0.65,
        1.15,
        -1.05,
        1.15,
        -1.05,
        0.95,
        -0.3,
        0.62,
        -0.3,
        0.35,
        -0.7,
        0.18,
      ),
      0.62,
      { bevel: 0.03 },
    ),
    cone(SLATE, [0.65, 0.95, 0], 0.22, 0.8, { turn: [0, 0, -80], name: 'horn' }),
    tile(STEEL, [-0.2, 1.2, 0], [1.72, 0.05, 0.64]),
  ),
  sockets: { top: { at: [-0.2, 1.23, 0], width: 1.4 }, grip: { at: [0, 0.6, -0.3] } },
} satisfies Thing;

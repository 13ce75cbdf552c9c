import type { Thing } from '../../model.ts';
import { box, mirrored } from '../../modelling/index.ts';
import { garment, lapels, neckband, panel, sewn, sleeves } from '../../plans/props/garments.ts';
import { BROWN, COCOA, CREAM, GOLD } from '../../plans/props/palette.ts';

export default {
  ...garment(
    [BROWN, COCOA],
    sleeves(BROWN, COCOA),
    neckband(COCOA, 0.055),
    lapels(COCOA, 0.26),
    panel(CREAM, [0.57, 1.24], 26),
    panel(COCOA, [0.56, 0.64], 334, 1.5, 180),
    mirrored(
      panel(GOLD, [0.56, 1.02], 4, 2, 14),
      sewn([0.24, 0.76], box(COCOA, [0, 0, 0], [0.14, 0.05, 0.03], { name: 'pocket' })),
    ),
  ),
} satisfies Thing;

import type { Part } from '../../model.ts';
import { box, mirrored, parts, rod } from '../../modelling/index.ts';
import { COCOA, CREAM, STEEL } from './palette.ts';
import { row, tile } from './solids.ts';

/** The neck of a guitar or a violin, from its bridge up to y = `nut`, on a body whose face is at z = 0.15. */
export const strungNeck = (bridge: number, nut: number, width: number): Part[] =>
  parts(
    box(COCOA, [0, (nut + 1.05) / 2, 0.13], [width, nut - 1.05, 0.12], { name: 'neck' }),
    box(COCOA, [0, bridge, 0.17], [width * 2.2, 0.1, 0.07], { name: 'bridge' }),
    row(4, width / 4.4, (x) =>
      tile(CREAM, [x, (bridge + nut) / 2, 0.2], [0.012, nut - bridge, 0.012], { name: 'string' }),
    ),
    mirrored(
      [0.1, 0.24].map((up) => rod(STEEL, [0, nut + up, 0.1], [width, nut + up, 0.1], 0.035, { name: 'peg' })),
    ),
  );

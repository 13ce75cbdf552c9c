import type { Thing } from '../../model.ts';
import { box, group, mirrored } from '../../modelling/index.ts';
import { INK, ORANGE, SLATE, STEEL } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { struts, tile } from '../../plans/props/solids.ts';
import { wheeled } from '../../plans/wheeled.ts';

const truck = wheeled(
  {
    axles: [
      [0.45, 0.3],
      [-0.6, 0.3],
    ],
    track: 0.5,
  },
  box(ORANGE, [0, 0.62, -0.15], [1, 0.62, 1.6], { round: 0.14 }),
  box(INK, [0, 1.1, -0.5], [0.55, 0.5, 0.14], { name: 'seat' }),
  mirrored(
    struts(INK, 0.045, [
      [0.42, 0.9, 0.5],
      [0.42, 1.85, 0.3],
      [0.42, 1.85, -0.7],
      [0.42, 0.9, -0.75],
    ]),
    tile(SLATE, [0.28, 1.15, 0.85], [0.1, 2.1, 0.12], { name: 'mast' }),
  ),
  box(ORANGE, [0, 1.9, -0.2], [0.95, 0.07, 1.1], { name: 'roof' }),
  group(
    { at: [0, 0.95, 0], bone: 'fork' },
    tile(STEEL, [0, 0.4, 0.95], [0.8, 0.5, 0.07]),
    mirrored(tile(STEEL, [0.26, 0.17, 1.42], [0.14, 0.07, 1])),
  ),
);
const FORK = { at: [0, 1.16, 1.45], bone: 'fork', width: 1 } as const;

export default {
  metres: 3.2,
  habitat: 'factory',
  ...truck,
  ...rigged(truck, posedIn('off', 'fork', { pivot: FORK.at, parent: 'body' }, { y: -0.43 })),
  bestYaw: 70,
  coat: [ORANGE],
  posedBy: { on: 'lift raise', off: 'lower' },
  sockets: { seat: { at: [0, 0.95, -0.25], bone: 'body', width: 0.6 }, top: FORK, hand: FORK },
} satisfies Thing;

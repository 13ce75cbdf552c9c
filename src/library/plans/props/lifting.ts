import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part } from '../../model.ts';
import { ball, box, group, mirrored, parts, repeat } from '../../modelling/index.ts';
import { glazing, roadWheel, type Chassis } from '../wheeled.ts';
import { INK, RED, STEEL, YELLOW } from './palette.ts';
import { corners, tile, wire } from './solids.ts';

/** A hook that hangs from `at`, seen from the side. */
export const craneHook = (at: Vec3, height: number): Part[] =>
  group(
    { at, scale: height, name: 'hook' },
    ball(RED, [0, 0, 0], 0.2),
    wire(STEEL, 0.09, [
      [0, 0, 0],
      [0, -0.35, 0],
      [0, -0.6, -0.25],
      [0, -0.92, -0.1],
      [0, -0.88, 0.22],
      [0, -0.6, 0.3],
    ]),
  );

/** A zigzag girder that runs `bays` of 0.3 up from the origin. */
export const lattice = (paint: Hex, bays: number): Part[] =>
  parts(
    corners(tile(paint, [0.13, bays * 0.15, 0.13], [0.06, bays * 0.3, 0.06])),
    repeat(bays, (bay) =>
      mirrored(
        tile(paint, [0.13, bay * 0.3 + 0.15, 0], [0.04, 0.39, 0.045], { turn: [bay % 2 ? 41 : -41, 0, 0] }),
      ),
    ),
  );

/** The wheels and tracks of a crawler. */
export const CRAWLER: Chassis = {
  axles: [
    [0.6, 0.2],
    [0, 0.2],
    [-0.6, 0.2],
  ],
  track: 0.62,
  wheel: roadWheel(YELLOW),
};
export const crawlerTracks = (): Part[] =>
  mirrored(box(INK, [0.48, 0.27, 0], [0.34, 0.54, 1.85], { round: 0.26, gloss: 0, name: 'track' }));

/** A glazed cab with its middle on `at`. */
export const cab = (paint: Hex, [x, y, z]: Vec3): Part[] => [
  box(paint, [x, y, z], [0.76, 0.8, 0.85], { name: 'cab' }),
  glazing([x, y + 0.05, z], [0.79, 0.46, 0.6]),
  glazing([x, y + 0.05, z + 0.05], [0.54, 0.46, 0.8]),
];

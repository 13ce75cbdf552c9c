import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { parts, repeat } from '../modelling/index.ts';
import { beam, block } from './blocks.ts';

/** An upright lattice girder, 1 wide and `bays` high. */
export const truss = (paint: Hex, bays: number): Part[] =>
  parts(
    [-0.5, 0.5].map((x) => block(paint, [x, 0, 0], [0.16, bays, 0.4])),
    repeat(bays, (bay) => beam(paint, [(bay % 2) - 0.5, bay, 0], [0.5 - (bay % 2), bay + 1, 0], 0.11)),
  );

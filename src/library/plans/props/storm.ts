import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part } from '../../model.ts';
import { slab } from '../../modelling/index.ts';
import { points } from '../../scenery/blocks.ts';
import { YELLOW } from './palette.ts';

/** A zigzag of lightning, with its point on `at`. */
export const bolt = (at: Vec3, height: number): Part =>
  slab(
    YELLOW,
    at,
    points(-0.14, 0, 0.26, 0.6, 0.05, 0.6, 0.24, 1, -0.08, 1, -0.24, 0.46, -0.02, 0.46),
    0.05,
    { scale: height, bevel: 0.01, glow: 1.4, name: 'lightning' },
  );

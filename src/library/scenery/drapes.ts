import type { Part } from '../model.ts';
import { lathe } from '../modelling/index.ts';
import { points } from './blocks.ts';
import { row } from './layout.ts';

/** Folds of red velvet, hanging from out of sight down to `hem`. */
export const drapes = (folds: number, hem = 0): Part[] =>
  row(folds, 0.8, () =>
    lathe(['#c8203c', '#5c0c28'], [0, hem, 0.3], points(0.46, 0, 0.46, 30), { sides: 3, arc: 180 }),
  );

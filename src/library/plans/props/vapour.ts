import type { Hex, State, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part } from '../../model.ts';
import { ball, group, track } from '../../modelling/index.ts';
import { moving } from './moving.ts';
import { WHITE } from './palette.ts';
import { rigged, shownIn, type Rig } from './poses.ts';

/** Modelled this many times too small, so that what is seldom there does not count in its thing's size. */
const SWELL = 3;

const PUFFS = [
  [0, 0.1, 0.1],
  [0.08, 0.3, 0.16],
  [0.02, 0.55, 0.22],
  [0.3, 0.72, 0.24],
  [-0.16, 0.8, 0.2],
  [0.08, 0.95, 0.22],
] as const;

/** A column of steam or foam that rises from `at`, for `billowing` to bring out. */
export const billow = (at: Vec3, height: number, paint: Hex = WHITE): Part[] =>
  group(
    { at, scale: height / SWELL, bone: 'billow', name: 'steam', glow: 0.5 },
    PUFFS.map(([x, y, radius]) => ball(paint, [x, y, 0], radius)),
  );

export const billowing = (state: State, at: Vec3): Rig =>
  rigged(
    moving(at, 0.7, track('billow', 'stretch', [0.14, -0.08])),
    shownIn(state, 'billow', at, { scale: SWELL }),
  );

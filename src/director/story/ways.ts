import type { Action } from '../../screenplay/screenplay.ts';
import type { Where } from '../../screenplay/terms.ts';
import { Y } from '../block/group.ts';
import type { Body } from './body.ts';

export interface Route {
  where?: Where;
  anchor?: Body;
  gait?: Action;
  /** It has more to do, so it must not leave the stage. */
  staysNear?: boolean;
  /** How a jump into water is made. */
  flourish?: 'headfirst' | 'somersault';
}

/** Any higher, and a point is on the terrain and not at its foot. */
export const FOOTHILL = 0.15;

export const isTerrain = (body?: Body): boolean => body?.thing.way !== undefined;

/** Whether its way ends in the air, as a ramp's or a cliff's does. */
export function hasBrink({ thing: { way } }: Body): boolean {
  return way !== undefined && way.at(-1)!.at(-1)![Y] > way[0]![0]![Y] + FOOTHILL;
}

import { SHORES, WATERLINE } from '../../library/islands.ts';
import type { Place } from '../../screenplay/cues.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import { X, Y } from '../block/group.ts';
import type { Body } from './body.ts';

export type Shore = keyof typeof SHORES;

/** The share of its height by which a diver is under water. */
export const SUBMERGED = 0.85;

/** A body's place, with a share of its height under the surface. */
export function atDepth({ place, height }: Body, share: number): Place {
  const [x, , z] = place.position;
  return { ...place, position: [x, -height * share, z], aloft: true, tilt: undefined };
}

export const isAfloat = ({ place }: Body): boolean => !place.mount && place.position[Y] < 0;

export const isAirborne = ({ host, place }: Body): boolean =>
  !host && Boolean(place.aloft) && place.position[Y] > 0.45;

/** The nearest point at which a body is wholly on land, or wholly in the water. */
export function acrossWaterline(body: Body, side: 'land' | 'water'): Vec3 {
  const [x, , z] = body.freePlace.position;
  const margin = body.length * 0.35 + 0.4;
  return side === 'land'
    ? [WATERLINE - margin, 0, z]
    : [Math.max(WATERLINE + margin + 1, isAfloat(body) ? x : 0), 0, z];
}

export const groundOf = (shore: Shore, point: Vec3): number | undefined =>
  point[X] <= WATERLINE + 0.2 ? SHORES[shore] : undefined;

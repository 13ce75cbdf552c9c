import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../../model.ts';
import { ball, box, parts, repeat, rod } from '../../modelling/index.ts';
import { BROWN, GREEN, SAND, SKY, SLATE, STONE, WATER, WOOD } from './palette.ts';
import { alternate, flat } from './solids.ts';

/** Terrain is modelled in stage units, with its way along x. */
export const TERRAIN = { category: 'object', plan: 'prop', affords: ['rooted'], bestYaw: 0 } as const;

/** Points of a way, from [x, y] pairs. */
export const stretch = (points: readonly Vec2[]): Vec3[] => points.map(([x, y]) => [x, y, 0]);

/** The outline of a smooth rise, from one foot over its top to the other. */
export const swell = (halfWidth: number, height: number, steps = 12): Vec2[] =>
  Array.from({ length: steps + 1 }, (_, step): Vec2 => {
    const share = (2 * step) / steps - 1;
    return [share * halfWidth, (height * (1 + Math.cos(share * Math.PI))) / 2];
  });

export const boulder = (paint: Paint, at: Vec3, radii: number | Vec3): Part =>
  ball(paint, at, radii, { rough: 0.2, faceted: true, name: 'rock' });

/** A band that winds away from the audience, and narrows to nothing in the distance. */
const winding = (halfWidth: number): Vec2[] => {
  const edge = (side: number): Vec2[] =>
    Array.from({ length: 13 }, (_, step): Vec2 => {
      const z = 5 - step;
      const far = Math.max(0, -z - 1.5) / 5.5;
      return [far ** 2 * 2 + side * halfWidth * (1 - far ** 2 * 0.95) + Math.sin(z) * 0.12, z];
    });
  return [...edge(-1), ...edge(1).reverse()];
};

/** A stream that runs toward the audience, so that it is crossed from side to side. */
export const stream = (halfWidth: number): Part[] =>
  parts(
    flat(SAND, [0, 0.02, 0], winding(halfWidth + 0.25), 0.04, { name: 'bank' }),
    flat(WATER, [0, 0.03, 0], winding(halfWidth), 0.06, { gloss: 1, glow: 0.2, name: 'water' }),
    repeat(7, (index) => {
      const [x, z] = [((index % 3) - 1) * halfWidth * 0.55, 4 - index * 1.15];
      const bank = (index % 2 ? 1 : -1) * (halfWidth + 0.25);
      return [
        rod(SKY, [x - 0.25, 0.07, z], [x + 0.25, 0.07, z], 0.03, { glow: 0.4, name: 'ripple' }),
        Math.abs(z) > 1 ? boulder(alternate(index, STONE, SLATE), [bank, 0.1, z], [0.3, 0.18, 0.24]) : [],
      ];
    }),
  );

const STRATA: Hex[] = [BROWN, WOOD, '#a86b3c', WOOD];

/** A flat-topped block of banded rock, with turf on it. */
export const mesa = (x: number, width: number, height: number): Part[] =>
  parts(
    STRATA.map((paint, band) => {
      const jut = (band % 2) * 0.2;
      const thickness = (height - 0.2) / STRATA.length;
      return box(paint, [x, (band + 0.5) * thickness, 0], [width - 0.3 + jut, thickness, 2.7 + jut], {
        round: 0.12,
        faceted: true,
        name: 'rock',
      });
    }),
    box(GREEN, [x, height - 0.14, 0], [width, 0.28, 3], { round: 0.12, name: 'grass' }),
    [-1, 1].map((side) => boulder(STONE, [x + side * width * 0.3, 0.15, 1.5], [0.4, 0.3, 0.3])),
  );

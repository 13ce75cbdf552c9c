import type { Vec3 } from '../screenplay/screenplay.ts';
import type { Bounds, Model, Part, Shape } from './model.ts';
import { transformPoint } from './modelling/placement.ts';

/** A point, with how far the shape reaches round it along each of its own axes. */
type Blob = readonly [center: Vec3, radii: Vec3];

const POINT: Vec3 = [0, 0, 0];
const SIGNS = [-0.5, 0.5];

function blobsOf(shape: Shape): Blob[] {
  switch (shape.kind) {
    case 'ball':
      return [[POINT, [1, 1, 1]]];
    case 'box': {
      const [width, height, depth] = shape.size;
      const corner = (x: number, y: number, z: number): Blob => {
        const [narrowX, narrowZ] = y > 0 ? shape.taper : [1, 1];
        return [[x * width * narrowX, y * height, z * depth * narrowZ], POINT];
      };
      return SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => corner(x, y, z))));
    }
    case 'lathe':
      return shape.profile.flatMap(([radius, y]): Blob[] =>
        shape.arc === 360
          ? [
              [
                [0, y, 0],
                [radius, 0, radius],
              ],
            ]
          : [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => {
              const angle = (step / 8) * shape.arc * (Math.PI / 180);
              return [[Math.sin(angle) * radius, y, Math.cos(angle) * radius], POINT];
            }),
      );
    case 'tube':
      return shape.points.map(([x, y, z, radius]) => [
        [x, y, z],
        [radius, radius, radius],
      ]);
    case 'slab':
      return shape.outline.flatMap(([x, y]) =>
        SIGNS.map((z): Blob => [
          [x, y, z * shape.depth],
          [shape.bevel, shape.bevel, 0],
        ]),
      );
  }
}

export function boundsOfParts(parts: readonly Part[]): Bounds {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const { shape, placement } of parts) {
    const [x, y, z] = placement;
    for (const [center, radii] of blobsOf(shape)) {
      const point = transformPoint(placement, center);
      for (const axis of [0, 1, 2] as const) {
        const reach = Math.hypot(x[axis] * radii[0], y[axis] * radii[1], z[axis] * radii[2]);
        min[axis] = Math.min(min[axis], point[axis] - reach);
        max[axis] = Math.max(max[axis], point[axis] + reach);
      }
    }
  }
  return { min, max };
}

const measured = new WeakMap<Model['parts'], Bounds>();

/** The box round a model at rest, in its own units. */
export function boundsOf({ parts }: Model): Bounds {
  if (!measured.has(parts)) measured.set(parts, boundsOfParts(parts));
  return measured.get(parts)!;
}

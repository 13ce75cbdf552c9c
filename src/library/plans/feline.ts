import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part, TubePoint } from '../model.ts';
import { group, mirrored, parts, repeat, tube } from '../modelling/index.ts';
import { RADIANS_PER_DEGREE } from '../modelling/placement.ts';
import { eyes } from './face.ts';
import { SKULL, solid, stroke, type Form } from './form.ts';
import { muzzle, whiskers } from './muzzle.ts';

export const CAT_BODY: Form = { at: [0, 0.66, 0], radii: [0.37, 0.37, 0.62] };

export const JOWLS: Form = { at: [0, -0.3, 0.05], radii: [1.14, 0.64, 0.85] };

export const catFace = (fur: Hex, pale: Hex, iris: Hex, nose: Hex): Part[] =>
  parts(
    solid(fur, SKULL),
    solid(fur, JOWLS),
    muzzle(pale, { radii: [0.43, 0.28, 0.33], nose, noseSize: 0.13 }),
    eyes({ where: [28, 7], size: 0.175, rim: iris }),
    whiskers(),
  );

/** Bars on the brow and the cheeks. */
export const faceStripes = (paint: Hex): Part[] =>
  parts(
    stroke(paint, SKULL, [0, 30, 0.03], [0, 48, 0.075], [0, 72, 0.06]),
    mirrored(
      stroke(paint, SKULL, [15, 37, 0.03], [21, 50, 0.065], [32, 64, 0.04]),
      stroke(paint, SKULL, [54, 6, 0.03], [72, 10, 0.075], [95, 12, 0.04]),
    ),
  );

/** Stripes over a body's back that taper down its flanks. */
export const backStripes = (paint: Hex, { at, radii }: Form, count: number, thickness: number): Part[] =>
  repeat(count, (index) => {
    const z = 0.5 - (index * 1.25) / (count - 1);
    const girth = Math.sqrt(1 - z ** 2);
    const path = [-105, -70, -35, 0, 35, 70, 105].map((degrees): TubePoint => {
      const angle = degrees * RADIANS_PER_DEGREE;
      const radius = thickness * Math.cos(angle * 0.72);
      const reach = girth - radius * 0.45;
      return [Math.sin(angle) * reach, Math.cos(angle) * reach, z, radius];
    });
    return group({ at, scale: radii }, tube(paint, path));
  });

import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Surface, TubePoint, Vec2 } from '../model.ts';
import {
  ball,
  group,
  lathe,
  onBall,
  slab,
  smoothed,
  tube,
  type PartOptions,
  type Parts,
} from '../modelling/index.ts';
import { placementOf, transformPoint } from '../modelling/placement.ts';

/** An ellipsoid that markings and features are laid on. */
export interface Form {
  at: Vec3;
  radii: Vec3;
}

/** Heads are modelled round this, and each body plan scales them into place. */
export const SKULL: Form = { at: [0, 0, 0], radii: [1.06, 0.95, 0.97] };

export const solid = (paint: Paint, { at, radii }: Form, surface?: Surface): Part =>
  ball(paint, at, radii, surface);

/** Parts modelled at the origin, set on the form at [across, up] degrees from its front. */
export const on = ({ at, radii }: Form, where: Vec2, ...items: Parts[]): Part[] =>
  onBall(at, radii, where, items);

/** Parts modelled round a unit sphere, stretched to fit the form. */
export const fitted = ({ at, radii }: Form, ...items: Parts[]): Part[] => group({ at, scale: radii }, items);

/** A raised oval that follows the form's curve. Its size is a share of the form's radius, under 1. */
export function patch(paint: Paint, form: Form, [across, up]: Vec2, size: number | Vec2, tilt = 0): Part[] {
  const [wide, tall] = typeof size === 'number' ? [size, size] : size;
  const rim = Math.sqrt(1 - Math.max(wide, tall) ** 2) - 0.03;
  const lens = ball(paint, [0, 0, rim], [wide, tall, 1.025 - rim]);
  return fitted(form, group({ turn: [-up, across, tilt] }, lens));
}

/** A patch at each [across, up, size]. */
export const spots = (paint: Paint, form: Form, ...marks: Vec3[]): Part[] =>
  marks.flatMap(([across, up, size]) => patch(paint, form, [across, up], size));

/** A half-sunken line over the form through [across, up, thickness] points: a stripe, a brow, a smile. */
export function stroke(paint: Paint, form: Form, ...points: Vec3[]): Part[] {
  const path = points.map(([across, up, radius]): TubePoint => {
    const place = placementOf({ turn: [-up, across, 0] });
    return [...transformPoint(place, [0, 0, 1 - radius * 0.4]), radius];
  });
  return fitted(form, tube(paint, path));
}

/** The form, cut into one slice for each paint: from the bottom up or, `lengthwise`, from back to front. */
export function sliced(paints: readonly Paint[], form: Form, lengthwise = false): Part[] {
  const slices = paints.map((paint, index) => {
    const [from, to] = [index, index + 1].map((cut) => Math.asin((2 * cut) / paints.length - 1)) as [
      number,
      number,
    ];
    const steps = Math.ceil((to - from) / 0.2);
    const profile = Array.from({ length: steps + 1 }, (_, step): Vec2 => {
      const angle = from + ((to - from) * step) / steps;
      return [Math.cos(angle), Math.sin(angle)];
    });
    return lathe(paint, [0, 0, 0], profile, { sides: 24, turn: [lengthwise ? 90 : 0, 0, 0] });
  });
  return fitted(form, slices);
}

export const alternate = (count: number, ...paints: Hex[]): Hex[] =>
  Array.from({ length: count }, (_, index) => paints[index % paints.length]!);

/** A plump, pointed blade that grows up from `at`: an ear, a feather, a fin, a tuft. */
export function leaf(
  paint: Paint,
  at: Vec3,
  [width, length, depth]: Vec3,
  options?: Omit<PartOptions, 'scale'>,
): Part {
  const profile: Vec2[] = [
    [0, -0.06],
    [0.4, -0.02],
    [0.7, 0.07],
    [0.9, 0.19],
    [0.98, 0.28],
    [1, 0.37],
    [0.97, 0.47],
    [0.88, 0.59],
    [0.58, 0.8],
    [0.22, 0.96],
    [0, 1],
  ];
  return lathe(paint, at, profile, { ...options, scale: [width, length, depth] });
}

/** A flat shape with soft corners on the middle plane, drawn from the side as [z, y] points: a fin, a crest. */
export const fin = (
  paint: Paint,
  at: Vec3,
  outline: readonly Vec2[],
  depth: number,
  surface?: Surface,
): Part => slab(paint, at, smoothed(outline), depth / 2, { bevel: depth / 3, turn: [0, -90, 0], ...surface });

/** The skull, grown by the height of a patch, for features that sit on one. */
export const OVER_A_PATCH: Form = { at: [0, 0, 0], radii: [1.1, 0.99, 1.01] };

import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { colorOf, isNamed, isOn, largest, regionOf } from '../anatomy/body.ts';
import { grown } from '../anatomy/surgery.ts';
import type { Part, Thing } from '../model.ts';
import { ball, cone, cylinder, group, slab, tube, type Parts } from '../modelling/index.ts';
import { leaf } from '../plans/form.ts';
import { blend, CHARCOAL, GOLD, INK } from '../plans/palette.ts';
import { footOf, shinsOf } from '../wardrobe/tailor.ts';
import { frameOf, IVORY, type Graft } from './graft.ts';
import { bothSidesOf } from './trunk.ts';

/** A foot of radius about 1, with its sole at y = 0. `nail` is the colour of its claws. */
type Foot = (paint: Hex, nail?: Hex) => Parts;

const TOES = [-1, 0, 1];

const claw = (paint: Hex, length: number): Part =>
  tube(paint, [
    [0, 0, 0, 0.2],
    [0, 0.1, length * 0.55, 0.15],
    [0, -0.3, length, 0.02],
  ]);

const FEET = {
  paw: (paint, nail = IVORY) => [
    ball(paint, [0, 0.55, 0.1], [0.95, 0.6, 1]),
    TOES.map((x) =>
      group(
        { turn: [0, x * 34, 0] },
        ball(paint, [0, 0.4, 0.95], [0.36, 0.4, 0.46]),
        group({ at: [0, 0.4, 1.25] }, claw(nail, 0.9)),
      ),
    ),
  ],
  talon: (paint, nail = INK) => [
    cylinder(paint, [0, 0.9, 0], 0.42, 1.4),
    [-42, 0, 42, 180].map((yaw) =>
      group(
        { turn: [0, yaw, 0], scale: yaw === 180 ? 0.75 : 1 },
        tube(paint, [
          [0, 0.45, 0, 0.34],
          [0, 0.55, 0.7, 0.28],
          [0, 0.42, 1.25, 0.26],
        ]),
        group({ at: [0, 0.42, 1.35] }, claw(nail, 0.9)),
      ),
    ),
  ],
  web: (paint) => [
    cylinder(paint, [0, 0.8, 0], 0.42, 1.4),
    slab(
      blend(paint, IVORY, 0.25),
      [0, 0.22, 0],
      [
        [-0.3, 0],
        [0.3, 0],
        [1.15, 1.8],
        [0.5, 1.7],
        [0, 2.1],
        [-0.5, 1.7],
        [-1.15, 1.8],
      ],
      0.14,
      { turn: [90, 0, 0] },
    ),
    TOES.map((x) =>
      tube(paint, [
        [0, 0.5, 0, 0.3],
        [x * 1.15, 0.22, 2.1 - x * x * 0.3, 0.17],
      ]),
    ),
  ],
  flipper: (paint) => [
    cylinder(paint, [0, 0.9, 0], [0.8, 0.7], 1.6),
    leaf(paint, [0, 0.35, -0.5], [1.15, 4, 0.3], { turn: [90, 42, 0], gloss: 0.7 }),
  ],
  hoof: (paint) => [cylinder(paint, [0, 0.5, 0], [1, 0.78], 1), cone(IVORY, [0, 0.9, 0], 0.95, 1.1)],
} satisfies Record<string, Foot>;

/** How wide a borrowed foot is at the least, in trunk radii. */
const LEAST_FOOT = 0.38;

/** The parts at the end of each limb, with the bone that they are on. */
function extremitiesOf(thing: Thing): Part[][] {
  const hands = ['handL', 'handR'].map((bone) => thing.parts.filter(isOn(bone)).slice(0, 1));
  const feet = shinsOf(thing).flatMap((shin) => [footOf(thing, `${shin}L`), footOf(thing, `${shin}R`)]);
  return [...hands, ...feet].filter((parts) => parts.length > 0);
}

/** Puts a foot at the end of each limb or, on a body with none, a pair under its chest. */
export const shod =
  (kind: keyof typeof FEET, paint: Hex, nail?: Hex): Graft =>
  (thing, color) => {
    const frame = frameOf(thing);
    const foot =
      kind === 'paw' || kind === 'talon' ? FEET[kind](paint, color ?? nail) : FEET[kind](color ?? paint);
    const ends = extremitiesOf(thing).map((parts) => {
      const { at, radii } = regionOf(parts);
      const scale = Math.max(radii[0] * 1.15, frame.size * LEAST_FOOT);
      const outward: Vec3 = [at[0] < 0 ? -scale : scale, scale, scale];
      const base: Vec3 = [at[0], at[1] - radii[1], at[2]];
      return group({ at: base, scale: outward, bone: parts[0]!.bone, name: 'claw' }, foot);
    });
    const hanging = group(
      { at: [0.1, -0.75, 0.2], turn: [15, 20, 0], scale: 0.42, bone: frame.bone, name: 'claw' },
      foot,
      cylinder(paint, [0, 1.5, 0], kind === 'paw' ? 0.7 : 0.42, 2),
    );
    const underneath = (): Parts =>
      bothSidesOf(frame, frame.girth.pointAt(frame.isLevel ? 135 : 50, frame.isLevel ? 0.72 : 0.2), hanging);
    return grown(thing, ends.length > 0 ? ends : underneath());
  };

/** The kind of foot that a lender has, in its colour. */
export function feetOf(lender: Thing): Graft {
  const lowest = lender.parts.filter(isOn('shinL'));
  const paint = lowest.length > 0 ? colorOf(largest(lowest)) : frameOf(lender).hide;
  const hoof = lender.parts.find(isNamed('hoof'));
  const isWebbed =
    /^(lake|swamp|snow|beach|ocean)$/.test(lender.habitat ?? '') && lender.plan !== 'quadruped';
  if (hoof) return shod('hoof', colorOf(hoof));
  if (isWebbed) return shod('web', paint);
  return lender.plan === 'bird' ? shod('talon', blend(paint, GOLD, 0.6), CHARCOAL) : shod('paw', paint);
}

export const claws: Graft = (thing, color) => shod('paw', frameOf(thing).hide)(thing, color);

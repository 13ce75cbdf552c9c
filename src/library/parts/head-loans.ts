import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { isNamed, isOn, regionOf, skullOf, snoutOf } from '../anatomy/body.ts';
import { grownOnHead, without } from '../anatomy/surgery.ts';
import { across } from '../anatomy/wrap.ts';
import type { Part, Thing } from '../model.ts';
import { ball, box, cone, group, mirrored, ring, rod, tube, type Parts } from '../modelling/index.ts';
import { add } from '../modelling/placement.ts';
import { blend, INK, RED, WHITE } from '../plans/palette.ts';
import { frameOf, type Graft } from './graft.ts';
import { HEAD_PARTS, isEar, isHorn, skinOf, stiff } from './head.ts';
import { hasPart, lifted, mainColorOf, type Lending } from './lending.ts';

/** In head sizes. Any longer, and a horn or an ear would hide whose head it is on. */
const LONGEST_ON_A_HEAD = 2.6;
const ON_THE_SNOUT = 0.7;
/** Where a mouth is on `SKULL`. */
const LIPS: Vec3 = [0, -0.35, 0.85];

/** Pale horns are lost against the sky. */
const darkened = (parts: Part[]): Hex => blend(mainColorOf(parts)!, '#6b4020', 0.5);

/** Something on the head, a little larger than life so that it is noticed, and larger still to clear a mane. */
const fromHead =
  (isLent: (part: Part) => boolean, stock: Graft, enlarged = 1.45): Lending =>
  (lender) =>
  (thing, color) => {
    const own = lender.parts.filter(isLent);
    if (own.length === 0) return stock(thing, color);
    const { at, size } = skullOf(lender);
    // A rhino's horn goes on the nose, however long that is.
    if (regionOf(own).at[2] - at[2] > size * ON_THE_SNOUT) {
      const shift = add(snoutOf(thing), snoutOf(lender), -1);
      return grownOnHead(without(thing, isLent), group({ at: shift }, lifted(own, at, size, color)));
    }
    const reach =
      2 * Math.max(...regionOf(own).radii.map((radius, axis) => (axis === 0 ? radius / 2 : radius)));
    const hasMane = thing.parts.some((part) => isNamed('mane')(part) && isOn('head')(part));
    const parts = lifted(
      own,
      at,
      Math.max(size / (enlarged * (hasMane ? 1.17 : 1)), reach / LONGEST_ON_A_HEAD),
      color ?? (isLent === isHorn ? darkened(own) : undefined),
    );
    return grownOnHead(without(thing, isLent), parts);
  };

/** Adds parts that were modelled round the lips, however far out those are. */
const atLips = (thing: Thing, name: string, ...items: Parts[]): Thing =>
  grownOnHead(thing, group({ name, at: add(LIPS, snoutOf(thing)) }, items));

/** A lender's parts round the origin, with a longest side of `length` head sizes. */
function fitted(lender: Thing, own: Part[], length: number, color?: Hex): Part[] {
  const { at, size } = skullOf(lender);
  const { at: middle, radii } = regionOf(own);
  const root: Vec3 = [at[0], at[1] + LIPS[1] * size, middle[2] - radii[2] * 0.7];
  return stiff(lifted(own, root, (2 * Math.max(...radii)) / length, color));
}

const isNose = (part: Part): boolean =>
  isNamed('trunk', 'beak', 'bill', 'snout', 'nose')(part) || isOn('trunk', 'trunkTip')(part);
const isInTheMouth = (part: Part): boolean =>
  isNamed('mouth', 'tooth', 'tongue')(part) || isOn('mouth')(part);

/** A beak takes the place of a beak, and is set on the end of any other snout. */
const unbeaked = (thing: Thing): Thing =>
  without(thing, (part) => isInTheMouth(part) || (hasPart(thing, 'beak', 'trunk') && isNose(part)));

/** Flat and pink, with two nostrils. */
const snout = (paint: Hex): Parts => [
  ball(paint, [0, 0.1, 0.2], [0.56, 0.45, 0.42]),
  mirrored(ball(blend(paint, INK, 0.75), [0.19, 0.1, 0.56], [0.09, 0.16, 0.06])),
];

const nose: Lending = (lender) => (thing, color) => {
  const own = lender.parts.filter(isNose);
  const bare = unbeaked(thing);
  if (lender.bones?.trunk) return HEAD_PARTS.trunk(bare, color ?? skinOf(lender));
  if (own.length === 0) return HEAD_PARTS.beak(bare, color ?? skinOf(lender));
  if (hasPart(lender, 'hoof') && hasPart(lender, 'snout'))
    return atLips(bare, 'nose', snout(color ?? '#ff94ad'));
  const length = (2 * Math.max(...regionOf(own).radii)) / skullOf(lender).size;
  return atLips(bare, 'nose', fitted(lender, own, Math.max(1.5, Math.min(2.5, length * 1.4)), color));
};

const tusks: Lending = (lender) => (thing, color) => {
  const own = lender.parts.filter(isNamed('tusk'));
  if (own.length === 0 || lender.bones?.trunk) return HEAD_PARTS.tusks(thing, color);
  if (own.length === 1) return HEAD_PARTS.horn(thing, color ?? WHITE);
  // A boar's curl up past the eyes, and a walrus's hang down.
  const isBoars = Boolean(lender.bones?.legL);
  const curve = isBoars
    ? tube(color ?? WHITE, [
        [0.3, -0.15, -0.1, 0.2],
        [0.85, -0.1, 0.3, 0.19],
        [1.1, 0.5, 0.45, 0.13],
        [0.9, 1.1, 0.35, 0.02],
      ])
    : tube(color ?? WHITE, [
        [0.36, 0, 0.15, 0.2],
        [0.44, -0.9, 0.45, 0.17],
        [0.42, -1.9, 0.4, 0.03],
      ]);
  const muzzle = isBoars ? [] : ball('#e3bf9a', [0.33, 0.05, 0.1], [0.42, 0.32, 0.34]);
  return atLips(thing, 'tusk', mirrored(curve, muzzle));
};

/** Wide open, with a row of points above and below. `fang` lengthens the two that a hunter is known by. */
const maw = (lips: Hex, fang: number): Parts => [
  ball('#8f1f33', [0, -0.1, 0], [0.8, 0.5, 0.36]),
  ring(lips, [0, -0.1, 0.08], 1, 0.12, { turn: [90, 0, 0], scale: [0.82, 1, 0.54] }),
  across([-0.56, 0.56], 4).map((x, tooth) => {
    const [rim, front] = [0.46 * Math.sqrt(1 - (x / 0.8) ** 2), 0.38 - x * x * 0.4];
    return [
      cone(WHITE, [x, rim - 0.1, front], 0.15, tooth % 2 ? 0.38 + fang : 0.38, { turn: [175, 0, 0] }),
      cone(WHITE, [x * 0.85, -rim - 0.1, front], 0.13, 0.3),
    ];
  }),
];

const teeth: Lending = (lender) => (thing, color) => {
  const own = lender.parts.filter(isNamed('tooth'));
  const bare = without(thing, isInTheMouth);
  if (own[0]?.shape.kind === 'box')
    return atLips(bare, 'tooth', mirrored(box(color ?? '#ffe9b0', [0.19, -0.45, 0.25], [0.34, 0.85, 0.12])));
  // A crocodile's come with the jaws that they are set in.
  const jaws = lender.parts.filter((part) => isNamed('snout', 'tooth')(part) || isOn('jaw')(part));
  if (lender.bones?.jaw && hasPart(lender, 'snout') && own.length > 0)
    return atLips(unbeaked(thing), 'tooth', fitted(lender, jaws, 2.6));
  return atLips(bare, 'tooth', maw(color ?? skinOf(lender), lender.plan === 'fish' ? 0 : 0.7));
};

/** A snake's is forked. Any other is shot far out, and curls. */
const tongue: Lending =
  (lender) =>
  (thing, color = hasPart(lender, 'tongue') ? RED : '#ff6f91') =>
    atLips(
      thing,
      'tongue',
      ball('#6b1f33', [0, -0.1, 0.05], [0.36, 0.24, 0.2]),
      hasPart(lender, 'tongue') && !lender.bones?.legL
        ? mirrored(
            tube(color, [
              [0, -0.1, 0, 0.12],
              [0, -0.3, 1.3, 0.1],
              [0.1, -0.15, 1.7, 0.08],
              [0.45, 0.1, 2.3, 0.02],
            ]),
          )
        : tube(color, [
            [0, -0.1, 0, 0.16],
            [0, -0.45, 1.2, 0.14],
            [0, -0.2, 2.5, 0.13],
            [0, 0.5, 2.9, 0.14],
            [0, 0.8, 2.4, 0.27],
          ]),
    );

const whiskers: Lending =
  () =>
  (thing, color = INK) =>
    atLips(
      thing,
      'whisker',
      mirrored(
        ball(WHITE, [0.24, 0, 0.12], [0.3, 0.22, 0.2]),
        [-0.55, 0, 0.55].map((y) => rod(color, [0.35, y * 0.1, 0.25], [1.9, y, 0.3], 0.035)),
      ),
    );

/** It spreads behind the head, and is at least as wide as the body. */
const hood: Lending = (lender) => (thing, color) => {
  const paint = color ?? frameOf(lender).hide;
  const scale = Math.max(1, (frameOf(thing).size / skullOf(thing).size) * 0.7);
  const flap = [
    ball(paint, [0, -0.3, -0.2], [2, 2.1, 0.22]),
    ball('#ffe6a8', [0, -0.35, -0.1], [1.65, 1.8, 0.2]),
    mirrored(ball('#5a3a24', [1.25, -0.1, 0.03], [0.22, 0.36, 0.08])),
    [-1.2, -1.5, -1.8].map((y) => ball('#5a3a24', [0, y, 0], [2.3 + y * 0.85, 0.06, 0.1])),
  ];
  return grownOnHead(thing, group({ name: 'hood', at: [0, 0, -0.3], scale }, flap));
};

/** A narwhal's horn is its one tusk. */
const horns: Lending = (lender) =>
  hasPart(lender, 'tusk') && lender.plan === 'fish' && !lender.parts.some(isHorn)
    ? (thing, color) => HEAD_PARTS.horn(thing, color ?? WHITE)
    : fromHead(isHorn, HEAD_PARTS.horns)(lender);

/** A cock's comb, with its wattles, or a fan of feathers. Either is rooted in the crown, and splayed to be seen from the front. */
const crest: Lending = (lender) => (thing, color) => {
  const isComb = hasPart(lender, 'comb', 'wattle');
  const paint = color ?? (isComb ? RED : '#ffd93b');
  const [length, width] = isComb ? [0.55, 0.26] : [1, 0.17];
  const fan = across([-45, 45], 4).map((lean, feather) =>
    group(
      { at: [0, 0.6, 0], turn: [lean - 8, 0, isComb ? 0 : (feather - 2) * 14] },
      ball(paint, [0, length * 0.95, 0], [width * 0.8, length, width]),
    ),
  );
  const crested = grownOnHead(thing, group({ name: 'crest' }, fan));
  return isComb
    ? atLips(crested, 'wattle', mirrored(ball(paint, [0.14, -0.6, -0.05], [0.17, 0.36, 0.17])))
    : crested;
};

export const HEAD_LOANS = {
  ears: fromHead(isEar, HEAD_PARTS['pointed ears']),
  horns,
  crest,
  hood,
  // What grows round the mouth comes before a trunk or a beak, which would carry it out to its tip.
  tusks,
  whiskers,
  teeth,
  tongue,
  nose,
} satisfies Record<string, Lending>;

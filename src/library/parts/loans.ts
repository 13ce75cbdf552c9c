import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { colorOf, isNamed, isOn, largest, regionOf, skullOf, snoutOf } from '../anatomy/body.ts';
import { changed, grown, grownOnHead, without } from '../anatomy/surgery.ts';
import type { Part, Thing } from '../model.ts';
import { group, mirrored } from '../modelling/index.ts';
import { add } from '../modelling/placement.ts';
import { HOPPING } from '../motions/manners.ts';
import { bulgingEyes } from '../plans/face.ts';
import { leaf } from '../plans/form.ts';
import { blend, EYE_WHITE, GOLD, INK } from '../plans/palette.ts';
import { coatOf, grainOf, patterned } from './coats.ts';
import { feetOf } from './feet.ts';
import { frameOf, type Graft } from './graft.ts';
import { withHaunches } from './haunches.ts';
import { HEAD_PARTS, isEar, isHorn, skinOf, stiff } from './head.ts';
import { LEGS, onCreepersOf, onLegsOf, withArmsOf } from './limbs.ts';
import type { Loan } from './loan-names.ts';
import { tail, TAILS } from './tails.ts';
import { onNeckOf } from './transplant.ts';
import { onBack, TRUNK_PARTS } from './trunk.ts';
import { WINGS } from './wings.ts';

/** Makes a graft of a thing's own part. One that lacks the part lends a stock one, in its colour. */
type Lending = (lender: Thing) => Graft;

const inColor =
  (graft: Graft, usual?: Hex): Graft =>
  (thing, color = usual) =>
    graft(thing, color);

const mainColorOf = (parts: Part[]): Hex | undefined =>
  parts.length > 0 ? colorOf(largest(parts)) : undefined;

/** Parts moved so that `origin` is at the origin and `unit` has length 1, and painted if a colour is asked for. */
const lifted = (parts: Part[], origin: Vec3, unit: number, paint?: Hex): Part[] =>
  group({ scale: 1 / unit }, group({ at: add([0, 0, 0], origin, -1) }, parts)).map((part) => ({
    ...part,
    paint: paint ?? part.paint,
  }));

/** In head sizes. Any longer, and a horn or an ear would hide whose head it is on. */
const LONGEST_ON_A_HEAD = 2.6;

const ON_THE_SNOUT = 0.7;

/** Pale horns are lost against the sky. */
const darkened = (parts: Part[]): Hex => blend(mainColorOf(parts)!, '#6b4020', 0.5);

/** Something on the head, a little larger than life so that it is noticed, and larger still to clear a mane. */
const fromHead =
  (isLent: (part: Part) => boolean, stock: Graft): Lending =>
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
      Math.max(size / (hasMane ? 1.7 : 1.45), reach / LONGEST_ON_A_HEAD),
      color ?? (isLent === isHorn ? darkened(own) : undefined),
    );
    return grownOnHead(without(thing, isLent), parts);
  };

const isNose = (part: Part): boolean =>
  isNamed('trunk', 'tusk', 'beak', 'bill', 'snout', 'nose')(part) || isOn('trunk', 'trunkTip')(part);

const nose: Lending = (lender) => (thing, color) => {
  const { at, size } = skullOf(lender);
  const parts = stiff(
    group({ at: [0, 0.05, -0.35], scale: 1.4 }, lifted(lender.parts.filter(isNose), at, size, color)),
  );
  const hasOwn = thing.parts.some(isNamed('beak', 'trunk'));
  const bare = hasOwn ? without(thing, isNose) : thing;
  return grownOnHead(bare, group({ name: 'nose', at: snoutOf(bare) }, parts));
};

/** How large a borrowed eye is: in head sizes, and at the least in shares of the body's longest side. */
const EYE_SIZE = { ofHead: 0.46, ofBody: 0.075 };

/** On bulges of the lender's skin, or they would pass for the body's own. */
const eyes: Lending = (lender) => (thing, color) => {
  const own = thing.bones?.eyeL?.pivot;
  if (!own) return HEAD_PARTS['big eyes'](thing, color);
  const iris = lender.parts
    .filter(isOn('eyeL'))
    .map(colorOf)
    .find((paint) => paint !== INK && paint !== EYE_WHITE);
  const { size, bone } = skullOf(thing);
  const longest = 2 * Math.max(...regionOf([...thing.parts]).radii);
  const radius = Math.max(Math.min(size * EYE_SIZE.ofHead, longest * 0.1), longest * EYE_SIZE.ofBody);
  const pivot: Vec3 = [Math.max(own[0], radius * 0.95), own[1], own[2]];
  const blind = without(thing, (part) => isOn('eyeL', 'eyeR')(part) || isNamed('eye', 'eyelid')(part));
  const pair = bulgingEyes(skinOf(lender), pivot, radius, color ?? iris ?? GOLD, 22);
  // A bird of prey is known by its brows.
  const brow = leaf(
    blend(skinOf(lender), INK, 0.5),
    add(pivot, [-0.8, 0.55, 0.65], radius),
    [radius * 0.28, radius * 2.3, radius * 0.25],
    { turn: [-15, 0, -62], name: 'brow' },
  );
  return grown(blind, group({ bone }, pair, lender.plan === 'bird' ? mirrored(brow) : []), { eyeL: bone });
};

/** A shorter tail is drawn this long, in trunk radii. A stub or a puff is only doubled. */
const LEAST_TAIL = 2;

const tailOf: Lending = (lender) => {
  const root = lender.bones?.fluke ? 'fluke' : 'tail';
  const own = lender.parts.filter(isOn(root, `${root}Tip`));
  if (own.length === 0) return inColor(TAILS.tail, frameOf(lender).hide);
  if (lender.plan === 'bird' && own.length < 8) return inColor(TAILS['feathered tail'], mainColorOf(own));
  // A fish's own tail is only the end of its body.
  if (lender.plan === 'fish' && !lender.bones?.flutterL) return inColor(TAILS['fish tail'], mainColorOf(own));
  const { size } = frameOf(lender);
  const length = 2 * Math.max(...regionOf(own).radii);
  const unit = Math.max(size / 2, Math.min(size, length / LEAST_TAIL));
  return (thing, color) => {
    const parts = lifted(own, lender.bones![root]!.pivot, unit, color);
    return tail('hide', () => parts.map((part) => ({ ...part, bone: part.bone!.replace(root, 'tail') })))(
      thing,
    );
  };
};

/** A bird's own wings are folded, so stock ones of the same kind and colour are spread in their place. */
const wings: Lending = (lender) => {
  const own = lender.parts.filter(isOn('wingL', 'shoulderL', 'flutterL', 'vaneL'));
  const membranes = own.filter(({ shape }) => shape.kind === 'slab');
  if (lender.bones?.flutterL) return WINGS['insect wings'];
  if (lender.bones?.vaneL) return inColor(WINGS['butterfly wings'], mainColorOf(own));
  if (membranes.length > 0) return inColor(WINGS['bat wings'], mainColorOf(membranes));
  return inColor(WINGS.wings, mainColorOf(own) ?? frameOf(lender).hide);
};

const shell: Lending = (lender) => (thing, color) => {
  const own = lender.parts.filter(isNamed('shell'));
  // A turtle's is cut to fit, but a snail's is carried as it is.
  if (lender.bones?.legL || own.length === 0) return TRUNK_PARTS.shell(thing, color);
  const { at, radii } = regionOf(own);
  const frame = frameOf(thing);
  const carried = stiff(lifted(own, add(at, [0, -radii[1] * 0.7, 0]), Math.max(...radii) / 1.25, color));
  return grown(thing, onBack(frame, 0.42, 0, group({ name: 'shell' }, carried)));
};

const painted = (thing: Thing, paint?: Hex): Thing =>
  paint ? changed(thing, (part) => ({ ...part, paint })) : thing;

/** A leopard's legs are plain, and would be anybody's without the rest of it. */
function withOwnLegs(lender: Thing): Thing {
  const hops = lender.motions?.walk?.stride === HOPPING.walk!.stride;
  if (hops && lender.plan === 'biped') return withHaunches(lender);
  const grain = grainOf(lender);
  const isMarked = grain && lender.pattern && lender.plan === 'quadruped';
  const marked = isMarked ? patterned(lender, grain, isNamed('leg')) : lender;
  return lender.parts.some(isNamed('hoof')) ? marked : feetOf(lender)(marked);
}

const legs: Lending = (lender) => {
  if (lender.bones?.legL) return (thing, color) => onLegsOf(painted(withOwnLegs(lender), color), thing);
  if (lender.bones?.creeperL)
    return (thing, color = blend(frameOf(lender).hide, INK, 0.5)) =>
      onCreepersOf(painted(lender, color), thing);
  return inColor(lender.bones?.tentacles ? TRUNK_PARTS.tentacles : LEGS.legs, frameOf(lender).hide);
};

const arms: Lending = (lender) => {
  if (lender.bones?.armL) return (thing, color) => withArmsOf(painted(lender, color), thing);
  return inColor(lender.bones?.tentacles ? TRUNK_PARTS.tentacles : TRUNK_PARTS.arms, frameOf(lender).hide);
};

const clawsOf: Lending = (lender) =>
  lender.bones?.creeperL && lender.bones.armL ? arms(lender) : feetOf(lender);

/** In the order in which they are added. Legs come after the coat, to keep their own. */
export const LENDINGS: Record<Exclude<Loan, 'body'>, Lending> = {
  coat: coatOf,
  neck: (lender) => (thing) => onNeckOf(thing, lender),
  legs,
  ears: fromHead(isEar, HEAD_PARTS['pointed ears']),
  horns: fromHead(isHorn, HEAD_PARTS.horns),
  nose,
  eyes,
  tail: tailOf,
  wings,
  shell,
  claws: clawsOf,
  arms,
};

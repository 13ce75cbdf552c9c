import type { Hex } from '../../screenplay/screenplay.ts';
import { isNamed, isOn, regionOf } from '../anatomy/body.ts';
import { changed, thickened } from '../anatomy/surgery.ts';
import { across } from '../anatomy/wrap.ts';
import type { Part, Thing } from '../model.ts';
import { HOPPING } from '../motions/manners.ts';
import { solid, type Form } from '../plans/form.ts';
import { jointedLegs } from '../plans/insect.ts';
import { blend, INK } from '../plans/palette.ts';
import { coatOf, grainOf, patterned, plumageOf } from './coats.ts';
import { eyes } from './eyes.ts';
import { feetOf, shod } from './feet.ts';
import { frameOf } from './graft.ts';
import { withHaunches } from './haunches.ts';
import { HEAD_LOANS } from './head-loans.ts';
import { hasPart, inColor, lifted, mainColorOf, type Lending } from './lending.ts';
import { LEGS, onCreepersOf, onLegsOf, withArmsOf } from './limbs.ts';
import type { Loan } from './loan-names.ts';
import { sickles, tail, TAILS } from './tails.ts';
import { onNeckOf } from './transplant.ts';
import { TRUNK_LOANS } from './trunk-loans.ts';
import { TRUNK_PARTS } from './trunk.ts';
import { birdWings, WINGS } from './wings.ts';

/** A shorter tail is drawn this long, in trunk radii. A stub or a puff is only doubled. */
const LEAST_TAIL = 2.6;

const bareTail: Lending = (lender) => {
  const root = lender.bones?.fluke ? 'fluke' : 'tail';
  const own = lender.parts.filter(isOn(root, `${root}Tip`));
  if (own.length === 0) return inColor(TAILS.tail, frameOf(lender).hide);
  if (hasPart(lender, 'comb')) return sickles;
  // A snake's is only the tip of its coils.
  if (lender.bones?.neck && !lender.bones.legL) return inColor(TAILS['lizard tail'], frameOf(lender).hide);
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

const tailOf: Lending = (lender) => (thing, color) => {
  const tailed = bareTail(lender)(thing, color);
  const isNew = (part: Part): boolean => !thing.parts.includes(part);
  return grainOf(lender) === 'scales' ? patterned(tailed, 'scales', isNew) : tailed;
};

/** A peacock's feathers are those of its train, and any bird's are plainest in a tail. */
const coat: Lending = (lender) => (thing, color) => {
  const coated = coatOf(lender)(thing, color);
  return lender.plan === 'bird' && thing.plan !== 'fish' ? tailOf(lender)(coated, color) : coated;
};

/** A bird's own wings are folded, so stock ones of the same kind and colour are spread in their place. */
const wings: Lending = (lender) => {
  const own = lender.parts.filter(isOn('wingL', 'shoulderL', 'flutterL', 'vaneL'));
  const membranes = own.filter(({ shape }) => shape.kind === 'slab');
  if (lender.plan === 'bird') return birdWings(plumageOf(lender));
  if (lender.bones?.flutterL) return WINGS['insect wings'];
  if (lender.bones?.vaneL) return inColor(WINGS['butterfly wings'], mainColorOf(own));
  if (membranes.length > 0) return inColor(WINGS['bat wings'], mainColorOf(membranes));
  return inColor(WINGS.wings, mainColorOf(own) ?? frameOf(lender).hide);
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
  const hasClaws = lender.plan === 'bird' || lender.pattern || hasPart(lender, 'claw', 'whisker', 'tooth');
  return hasClaws && !hasPart(lender, 'hoof') ? feetOf(lender)(marked) : marked;
}

/** A caterpillar's are only stubs, and it is a centipede's that are meant. */
function withJointedLegs(lender: Thing): Thing {
  if (lender.parts.some((part) => isOn('creeperL')(part) && part.shape.kind === 'tube')) return lender;
  const body: Form = { at: [0, 0.5, 0], radii: [0.4, 0.4, 0.4] };
  const pivot = { pivot: body.at };
  const legs = jointedLegs('#b5482f', body, across([-65, 65], 7), 0.8, 0.025);
  return { ...lender, parts: [solid(INK, body), ...legs], bones: { creeperL: pivot, crawlerL: pivot } };
}

/** Thicker than their own, and as dark as a spider is thought to be. */
const creepers: Lending =
  (lender) =>
  (thing, color = hasPart(lender, 'tooth') ? blend(frameOf(lender).hide, INK, 0.7) : undefined) =>
    onCreepersOf(
      changed(painted(withJointedLegs(lender), color), (part) =>
        isNamed('leg')(part) ? thickened(part, 1.35) : part,
      ),
      thing,
    );

const legs: Lending = (lender) => {
  if (lender.bones?.legL) return (thing, color) => onLegsOf(painted(withOwnLegs(lender), color), thing);
  if (lender.bones?.creeperL) return creepers(lender);
  return inColor(lender.bones?.tentacles ? TRUNK_PARTS.tentacles : LEGS.legs, frameOf(lender).hide);
};

const arms: Lending = (lender) => {
  if (lender.bones?.armL) return (thing, color) => withArmsOf(painted(lender, color), thing);
  return inColor(lender.bones?.tentacles ? TRUNK_PARTS.tentacles : TRUNK_PARTS.arms, frameOf(lender).hide);
};

const clawsOf: Lending = (lender) =>
  lender.bones?.creeperL && lender.bones.armL ? arms(lender) : feetOf(lender);

const flippers: Lending = (lender) => shod('flipper', blend(frameOf(lender).hide, INK, 0.25));

/** In the order in which they are added. Legs come after the coat, to keep their own. */
export const LENDINGS: Record<Exclude<Loan, 'body'>, Lending> = {
  coat,
  neck: (lender) => (thing) => onNeckOf(thing, lender),
  legs,
  ...HEAD_LOANS,
  eyes,
  tail: tailOf,
  wings,
  ...TRUNK_LOANS,
  claws: clawsOf,
  flippers,
  arms,
};

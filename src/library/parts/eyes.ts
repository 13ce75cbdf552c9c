import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { colorOf, isNamed, isOn, regionOf, skullOf } from '../anatomy/body.ts';
import { grown, without } from '../anatomy/surgery.ts';
import { grained } from '../materials/grained.ts';
import type { Thing } from '../model.ts';
import { ball, group, mirrored, repeat, ring, rod, type Parts } from '../modelling/index.ts';
import { leaf } from '../plans/form.ts';
import { blend, CREAM, EYE_WHITE, GOLD, INK } from '../plans/palette.ts';
import { HEAD_PARTS, skinOf } from './head.ts';
import { hasPart, type Lending } from './lending.ts';

/** How large a borrowed eye is: in head sizes, and at the least in shares of the body's longest side. */
const EYE_SIZE = { ofHead: 0.42, ofBody: 0.055 };

/** A left eye of radius 1 that looks along z, set in the lender's skin so that it does not pass for the body's own. */
type Eye = (skin: Hex, iris: Hex) => Parts;

const eyeball = (iris: Hex, [wide, tall]: readonly [number, number]): Parts =>
  group(
    { bone: 'eyeL', gloss: 0.9 },
    ball(iris, [0, 0, 0.55], [0.8, 0.8, 0.5], { glow: 0.4 }),
    ball(INK, [0, 0, 0.9], [wide, tall, 0.2]),
    ball(EYE_WHITE, [0.2, 0.28, 1.02], 0.1, { glow: 0.9 }),
  );

const EYES = {
  /** In a disc of feathers, under a tuft. */
  owl: (skin) => [
    repeat(10, (index) => leaf(skin, [0, 0, 0.3], [0.5, 1.55, 0.14], { turn: [0, 0, index * 36] })),
    ball(CREAM, [0, 0, 0.42], [1.2, 1.2, 0.25]),
    leaf(blend(skin, INK, 0.4), [-0.7, 0.7, 0.7], [0.26, 2.3, 0.2], { turn: [0, 0, -55] }),
    eyeball('#ffb81f', [0.45, 0.45]),
  ],
  /** A bird of prey is known by its frown. */
  hawk: (skin) => [
    ball(skin, [0, 0, 0], 1),
    [-70, -95, -120].map((roll) => leaf(skin, [0.3, 0, 0.1], [0.4, 1.5, 0.3], { turn: [0, 35, roll] })),
    eyeball(GOLD, [0.34, 0.34]),
    leaf('#4a2f1f', [-0.9, 0.15, 0.95], [0.28, 2.3, 0.25], { turn: [-12, 0, -62] }),
  ],
  /** Scaly turrets with a peephole at the tip. */
  turret: (skin) =>
    group(
      { turn: [0, 18, 0], scale: 1.1 },
      ball(skin, [0, 0, 0.15], [1, 1, 1.2]),
      [0.4, 0.8, 1.1].map((z) =>
        ring(blend(skin, INK, 0.45), [0, 0, z], 1.2 - z * 0.5, 0.07, { turn: [90, 0, 0] }),
      ),
      group({ at: [0, 0, 0.92], scale: 0.52 }, eyeball(GOLD, [0.5, 0.5])),
    ),
  compound: () => grained(ball('#d9302f', [0.1, 0, 0.1], 1.2, { gloss: 0.9 }), 'scales', 0.35),
  stalked: (skin) => [
    rod(skin, [0, 0, -0.3], [0.3, 2.2, -0.3], 0.3),
    group({ at: [0.3, 2.4, -0.3], scale: 0.85 }, ball(skin, [0, 0, 0], 1), eyeball(EYE_WHITE, [0.4, 0.4])),
  ],
  /** On top of the head, with a level pupil. */
  frog: (skin) =>
    group({ at: [0.1, 1, -0.3] }, ball(skin, [0, 0, 0], 1.08), eyeball('#ffd84d', [0.58, 0.28])),
  slit: (skin, iris) => [ball(skin, [0, 0, 0], 1), eyeball(iris, [0.16, 0.68])],
  round: (skin, iris) => [ball(skin, [0, 0, 0], 1), eyeball(iris, [0.42, 0.42])],
} satisfies Record<string, Eye>;

function kindOf(lender: Thing): keyof typeof EYES {
  const { plan, bones = {}, pattern = [] } = lender;
  if (plan === 'bird') return bones.earL ? 'owl' : 'hawk';
  if (hasPart(lender, 'stalk')) return 'stalked';
  if (bones.flutterL ?? bones.creeperL ?? bones.vaneL) return 'compound';
  if (bones.tongue) return 'turret';
  if (lender.habitat === 'lake' && plan === 'biped') return 'frog';
  return plan === 'quadruped' && (pattern[0] === 'scales' || hasPart(lender, 'whisker')) ? 'slit' : 'round';
}

export const eyes: Lending = (lender) => (thing, color) => {
  const own = thing.bones?.eyeL?.pivot;
  if (!own) return HEAD_PARTS['big eyes'](thing, color);
  const iris = lender.parts
    .filter(isOn('eyeL'))
    .map(colorOf)
    .find((paint) => paint !== INK && paint !== EYE_WHITE);
  const { size, bone } = skullOf(thing);
  const longest = 2 * Math.max(...regionOf([...thing.parts]).radii);
  const scale = Math.max(Math.min(size * EYE_SIZE.ofHead, longest * 0.1), longest * EYE_SIZE.ofBody);
  const at: Vec3 = [Math.max(own[0], scale * 1.05), own[1], own[2]];
  const blind = without(
    thing,
    (part) => isOn('eyeL', 'eyeR')(part) || isNamed('eye', 'eyelid', 'brow')(part),
  );
  const eye = EYES[kindOf(lender)](skinOf(lender), color ?? iris ?? '#b5e04a');
  return grown(blind, mirrored(group({ at, scale, turn: [0, 22, 0], bone, name: 'eye' }, eye)), {
    eyeL: bone,
  });
};

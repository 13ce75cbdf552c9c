import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { familyOf, isOn, regionOf, trunkOf } from '../anatomy/body.ts';
import { alwaysMoving, movedWhole, without } from '../anatomy/surgery.ts';
import type { Bone, Model, Thing } from '../model.ts';
import { ball, mirrored, mirroredBones, swing, tube } from '../modelling/index.ts';
import { add, compose, placementOf, transformPoint, type Pose } from '../modelling/placement.ts';
import { paired } from '../motions/gestures.ts';
import { frameOf, type Graft } from './graft.ts';
import { flankAt } from './trunk.ts';

/** A left limb's bones, from the body outward. */
const HIND = ['legL', 'shinL'];
const FORE = ['armL', 'forearmL', 'handL'];
const SPARE = ['spareArmL', 'spareForearmL', 'spareHandL'];
/** How long a borrowed leg may be, in radii of its new trunk. */
const LEG_LENGTHS = { least: 1.7, most: 2.4, long: 3.2 };

const twinsOf = (bones: string[]): string[] => bones.flatMap((bone) => [bone, bone.replace(/L$/, 'R')]);

/** Puts a lender's limb and its twin on a body, in place of those on the bones `to`. `pose.at` is the joint. */
function withLimbs(
  thing: Thing,
  lender: Model,
  from: string[],
  to: string[],
  pose: Pose,
  parent?: string,
): Thing {
  const joint = lender.bones![from[0]!]!.pivot;
  const move = compose(placementOf(pose), placementOf({ at: add([0, 0, 0], joint, -1) }));
  const limb = lender.parts.filter(isOn(...from)).map((part) => ({
    ...part,
    bone: to[from.indexOf(part.bone!)],
    placement: compose(move, part.placement),
  }));
  const bones: Record<string, Bone> = {};
  for (const [index, name] of from.entries()) {
    const { pivot } = lender.bones![name] ?? { pivot: joint };
    bones[to[index]!] = { pivot: transformPoint(move, pivot), parent: to[index - 1] ?? parent };
  }
  return {
    ...thing,
    parts: [...without(thing, isOn(...twinsOf(to))).parts, ...mirrored(limb)],
    bones: { ...thing.bones, ...mirroredBones(bones) },
  };
}

/** Stands a body on a lender's legs, which are `length` trunk radii long or else as long as they were on it. */
export function onLegsOf(lender: Thing, thing: Thing, length?: number): Thing {
  const { at, radii, size, isLevel, bone } = frameOf(thing);
  const hipHeight = lender.bones!.legL!.pivot[1];
  const own = hipHeight / frameOf(lender).size;
  const legLength = size * (length ?? Math.max(LEG_LENGTHS.least, Math.min(LEG_LENGTHS.most, own)));
  const hasFour = lender.plan === 'quadruped';
  const hasLegs = Boolean(thing.bones?.legL);
  const takesFour = hasLegs ? thing.plan === 'quadruped' : hasFour && isLevel;
  const crawlers = isOn(...twinsOf(['creeperL', 'crawlerL']));
  const lift = legLength - (at[1] - radii[1] * 0.45);
  const raised = movedWhole(without(thing, crawlers), placementOf({ at: [0, lift, 0] }));

  const poseOf = (joint: string, ahead: number): Pose => {
    const tall = legLength / lender.bones![joint]!.pivot[1];
    const thick = Math.min(tall, (size / frameOf(lender).size) * (hasFour ? 1 : 1.25));
    return { at: [radii[0] * 0.7, legLength, at[2] + radii[2] * ahead], scale: [thick, tall, thick] };
  };
  let legged = withLimbs(raised, lender, HIND, HIND, poseOf('legL', takesFour ? -0.5 : 0));
  const front = hasFour ? FORE.slice(0, 2) : HIND;
  if (takesFour) legged = withLimbs(legged, lender, front, FORE.slice(0, 2), poseOf(front[0]!, 0.5), bone);
  if (hasLegs) return { ...legged, legLength };
  // What swam, slithered or stood still now walks.
  const habitat = thing.plan === 'fish' ? 'beach' : thing.habitat;
  return {
    ...legged,
    legLength,
    habitat,
    plan: takesFour ? 'quadruped' : 'bird',
    natural: undefined,
    motions: {},
  };
}

/** A spider's or a crab's legs, which spread from under the whole trunk. */
export function onCreepersOf(lender: Thing, thing: Thing): Thing {
  const [from, to] = [trunkOf(lender), frameOf(thing)];
  const scale = (to.size / frameOf(lender).size) * 1.25;
  const lift = from.at[1] * scale - to.at[1];
  const legs = isOn(...twinsOf([...HIND, ...(thing.plan === 'quadruped' ? FORE : [])]));
  const raised = movedWhole(without(thing, legs), placementOf({ at: [0, lift, 0] }));
  return ['creeperL', 'crawlerL'].reduce((body, name, index) => {
    const at = add(add(to.at, [0, lift, 0]), add(lender.bones![name]!.pivot, from.at, -1), scale);
    const steps = paired(swing(name, 'yaw', 9, { rate: 6, delay: index / 2 }));
    return alwaysMoving(withLimbs(body, lender, [name], [name], { at, scale }, to.bone), ...steps);
  }, raised);
}

/** A body that has arms trades them. Any other holds the new pair up from its shoulders. */
export function withArmsOf(lender: Thing, thing: Thing): Thing {
  const frame = frameOf(thing);
  const { at: middle, radii } = regionOf(lender.parts.filter(isOn(...familyOf(lender, 'armL'))));
  const scale = (frame.size * 1.3) / Math.max(...radii);
  if (thing.plan === 'biped' && thing.bones?.armL)
    return withLimbs(thing, lender, FORE, FORE, { at: thing.bones.armL.pivot, scale }, frame.bone);
  const shoulder = thing.bones?.forearmL && thing.bones.armL?.pivot;
  // Four legs become two legs and two arms, on whose knuckles it walks.
  if (shoulder && lender.plan === 'biped') {
    const at: Vec3 = [frame.radii[0], shoulder[1], shoulder[2]];
    const long = shoulder[1] / (lender.bones!.armL!.pivot[1] - (middle[1] - radii[1]));
    return withLimbs(thing, lender, FORE, FORE, { at, scale: long }, frame.bone);
  }
  const hasPincers = Boolean(lender.bones?.creeperL);
  const at: Vec3 = frame.isLevel ? frame.backAt(0.82, hasPincers ? 95 : 55) : flankAt(frame, 0.6);
  const turn: Vec3 = hasPincers ? [40, 10, -35] : [0, -25, 72];
  const armed = withLimbs(thing, lender, FORE, SPARE, { at, scale, turn }, frame.bone);
  return alwaysMoving(
    armed,
    ...paired(
      swing('spareArmL', 'roll', 14, { rate: 2 }),
      swing('spareForearmL', 'roll', 20, { rate: 2, middle: 30 }),
    ),
  );
}

/** For a body that has none. One that has keeps its own. */
function legs(thing: Thing, color?: Hex, length?: number): Thing {
  if (thing.bones?.legL) return length ? onLegsOf(thing, thing, length) : thing;
  const paint = color ?? frameOf(thing).hide;
  const knee = [0, 0.9, 0.1, 0.19] as const;
  const parts = [
    ball(paint, [0, 2, 0], 1),
    tube(paint, [[0, 1.7, 0, 0.28], knee], { bone: 'legL', name: 'leg' }),
    tube(paint, [knee, [0, 0.2, 0, 0.16]], { bone: 'shinL', name: 'leg' }),
    ball(paint, [0, 0.16, 0.22], [0.24, 0.16, 0.48], { bone: 'shinL', name: 'foot' }),
  ];
  const bones: Model['bones'] = { legL: { pivot: [0, 1.7, 0] }, shinL: { pivot: [0, 0.9, 0.1] } };
  return onLegsOf({ ...thing, plan: 'biped', parts, bones }, thing, length);
}

export const LEGS = {
  legs,
  'long legs': (thing, color) => legs(thing, color, LEG_LENGTHS.long),
} satisfies Record<string, Graft>;

import type { Vec3 } from '../../screenplay/screenplay.ts';
import { affords } from '../affordances.ts';
import { regionOf, trunkOf } from '../anatomy/body.ts';
import { probeOf } from '../anatomy/solids.ts';
import { changed, grown, mapValues, movedWhole } from '../anatomy/surgery.ts';
import { across } from '../anatomy/wrap.ts';
import type { Affordance, Part, Thing } from '../model.ts';
import { bothSides, group, revolve, rod, swing, track } from '../modelling/index.ts';
import { add, placementOf } from '../modelling/placement.ts';
import { motion } from '../motions/gestures.ts';
import { biped } from '../plans/biped.ts';
import { eyes, smile } from '../plans/face.ts';
import type { Form } from '../plans/form.ts';
import { EYE_WHITE, RED, WHITE } from '../plans/palette.ts';
import { headSockets } from '../plans/rig.ts';

const LIMB = '#3b3550';
/** As shares of its longest side. */
const LEG = 0.26;
const ARM = 0.4;
const LIMB_RADIUS = 0.028;
const LEAST_FACE = 0.16;
/** Anything lower than this share of its length is lying down. */
const LYING = 0.33;
/** And anything narrower than this share of its height or depth is slender. */
const SLENDER = 0.45;
/** As a share of its height. */
const DEEPEST = 0.65;
/** Cartoon things are all about one size, in metres, so that a spoon can race a door. */
const METRES = { least: 0.8, most: 1.6 };
const STATES = /^(open|shut|on|off|full|empty)$/;
const KEPT_AFFORDANCES: Affordance[] = ['edible', 'drinkable', 'breakable', 'bounces'];

/** Lying flat like a person, it would have its face in the water. */
const PADDLING = motion(
  1.2,
  track('root', 'pitch', 14),
  swing('root', 'roll', 7),
  bothSides(
    0.5,
    revolve('armL', 'pitch'),
    track('armL', 'roll', 25),
    swing('legL', 'pitch', 30, { rate: 2 }),
  ),
);

/** The turn about one axis that makes a leaning thing, such as a guitar on its stand, much narrower. */
function straightening(parts: readonly Part[], axis: 0 | 2): Vec3 {
  const turns = across([-48, 48], 16).map((degrees): Vec3 =>
    axis === 0 ? [degrees, 0, 0] : [0, 0, degrees],
  );
  const widthOf = (turn: Vec3): number => regionOf(group({ turn }, parts)).radii[2 - axis]!;
  const best = turns.reduce((least, turn) => (widthOf(turn) < widthOf(least) ? turn : least));
  const isSlender = widthOf(best) < regionOf(group({ turn: best }, parts)).radii[1] * SLENDER;
  return isSlender && widthOf(best) < widthOf([0, 0, 0]) * 0.8 ? best : [0, 0, 0];
}

/** A cartoon broom is stouter than a real one, and a cartoon sofa taller. None is so deep as to swallow what it holds. */
function plumping([wide, tall, long]: Vec3): Vec3 {
  const stouter = Math.max(1, Math.min(1.9, (tall * 0.4) / wide));
  const taller = Math.max(1, Math.min(1.45, (wide * 0.8) / tall));
  return [stouter, taller, Math.min(stouter, (tall * taller * DEEPEST) / long)];
}

/** Stands up what lies or leans, and sets its bulk over the origin with a longest side of 1. */
function stoodUp(thing: Thing): Thing {
  const [wide, tall, long] = regionOf([...thing.parts]).radii;
  const isLying = tall < Math.max(wide, long) * LYING && !thing.flat;
  const broadside: Vec3 = [0, wide < long * SLENDER ? 90 : 0, 0];
  const turn: Vec3 = !isLying ? broadside : long > wide * LYING ? [90, 0, 0] : [0, 0, 90];
  const upright = ([2, 0] as const).reduce(
    (body, axis) => movedWhole(body, placementOf({ turn: straightening(body.parts, axis) })),
    movedWhole(thing, placementOf({ turn })),
  );
  const plump = movedWhole(upright, placementOf({ scale: plumping(regionOf([...upright.parts]).radii) }));
  const { at, radii } = regionOf([...plump.parts]);
  const [x, , z] = trunkOf(plump).at;
  const scale = 0.5 / Math.max(...radii);
  return movedWhole(plump, placementOf({ at: add([0, 0, 0], [x, at[1] - radii[1], z], -scale), scale }));
}

/** Where a face goes: on the broadest stretch of the front, the nearer to eye level the better. */
function faceOn(parts: readonly Part[], least = LEAST_FACE): Form {
  const { at, radii } = regionOf([...parts]);
  const [wide, tall, long] = radii;
  const probe = probeOf(parts);
  const back = at[2] - long;
  const rows = across([-0.5, 0.7], 8).map((height) => {
    const y = at[1] + height * tall;
    const fronts = across([-1, 1], 8).flatMap((side) => {
      const hit = probe([side * Math.min(wide, least) * 0.8, y, back], [0, 0, 1], 2 * long);
      return hit ? [back + hit.distance] : [];
    });
    return { y, fronts, score: fronts.length - 4 * Math.abs(height - 0.2) };
  });
  const { y, fronts } = rows.reduce((best, row) => (row.score > best.score ? row : best));
  // A doughnut is known by its hole, which a large face would fill.
  const isHoled = !probe([at[0], at[1], back], [0, 0, 1], 2 * long);
  const size = isHoled ? least : Math.max(least, Math.min(wide, tall) * 0.75);
  // The rows just above and below may stand further out, and must not hide it. A spout or a knob may be its nose.
  const near = rows.filter((row) => Math.abs(row.y - y) < size * 0.4).flatMap((row) => row.fronts);
  const front = fronts.length > 0 ? near.sort((a, b) => a - b)[Math.floor(near.length * 0.7)]! : at[2] + long;
  return { at: [0, y, front - size * 0.04], radii: [size, size, size * 0.16] };
}

const featuresOn = (face: Form): Part[] => [
  ...eyes({ form: face, where: [23, 14], size: face.radii[0] * 0.22, rim: EYE_WHITE }),
  ...smile(face, -20, face.radii[0] * 0.3),
];

/** A car or a boat gets about as it did, and only gains a face. */
function withFace(thing: Thing): Thing {
  const { radii } = regionOf([...thing.parts]);
  const scale = 2 * Math.max(...radii);
  const face = faceOn(group({ scale: 1 / scale }, thing.parts), LEAST_FACE * 0.75);
  const faced = grown(thing, group({ scale }, featuresOn(face)), { eyeL: 'root', mouth: 'root' });
  return { ...faced, bestYaw: 30 };
}

/** A lifeless thing as a cartoon has it: with a face, and little arms and legs on which it moves like a person. */
export function broughtToLife(stock: Thing, hasFace = false): Thing {
  if (stock.bones?.eyeL) return stock;
  const [, tall, long] = regionOf([...stock.parts]).radii;
  if (stock.category === 'vehicle' && tall > long * LYING * 0.7) return withFace(stock);

  const upright = stoodUp(stock);
  const { at, radii } = regionOf([...upright.parts]);
  const probe = probeOf(upright.parts);
  // A table's legs hang from its top, so the new ones need lift it only a little.
  const top = at[1] * 2;
  const hollow = top - (probe([0, top, 0], [0, -1, 0], top)?.distance ?? top);
  const underside = stock.category === 'furniture' ? hollow : Math.min(hollow, 0.06);
  const hipHeight = Math.max(LEG, underside + 0.1);
  const thing = movedWhole(upright, placementOf({ at: [0, hipHeight - underside - 0.04, 0] }));
  const face = faceOn(thing.parts);
  const [size] = face.radii;
  const shoulderHeight = Math.max(hipHeight + 0.12, face.at[1] - size * 0.5);
  const flank = probeOf(thing.parts)([0, shoulderHeight, 0], [1, 0, 0], radii[0])?.distance;
  const head = { at: [0, face.at[1], face.at[2] - size * 0.85] as Vec3, size, parts: [] };
  const onBody = <Piece extends { bone?: string }>(piece: Piece): Piece =>
    (piece.bone ?? 'root') === 'root' ? { ...piece, bone: 'body' } : piece;

  const stance = Math.max(0.055, Math.min(0.13, radii[0] * 0.35));
  // A spoon is narrower than its own stance, and its legs would hang from nothing.
  const hips = rod(LIMB, [-stance, hipHeight, 0], [stance, hipHeight, 0], LIMB_RADIUS * 1.5);
  const figure = biped({
    metres: Math.max(METRES.least, Math.min(METRES.most, stock.metres)),
    head,
    body: [changed(thing, onBody).parts, hasFace ? [] : featuresOn(face), hips],
    shoulder: [Math.max(0.03, flank ?? radii[0] * 0.85), shoulderHeight, 0],
    hip: [stance, hipHeight],
    arms: { paints: [LIMB, LIMB, WHITE], length: ARM, radius: LIMB_RADIUS },
    legs: { paints: [LIMB, LIMB, RED], radius: LIMB_RADIUS * 1.25, foot: 2.8 },
    girth: radii[0],
  });
  const joints = Object.entries(thing.bones ?? {}).filter(
    ([name]) => name !== 'root' && !figure.bones![name],
  );
  const hung = joints.map(
    ([name, bone]) => [name, { ...bone, parent: onBody({ bone: bone.parent }).bone }] as const,
  );
  const states = Object.entries(stock.motions ?? {}).filter(([name]) => STATES.test(name));
  const crown = { at: [0, regionOf([...thing.parts]).at[1] + radii[1] * 0.9, 0] as Vec3, bone: 'body' };
  return {
    ...figure,
    coat: stock.coat,
    // What has legs needs ground to put them on.
    habitat: /^(sky|space)$/.test(stock.habitat ?? '') ? 'meadow' : stock.habitat,
    flat: stock.flat,
    bestYaw: 18,
    mostYaw: 34,
    affords: KEPT_AFFORDANCES.filter((each) => affords(stock, each)),
    bones: { ...figure.bones, ...Object.fromEntries(hung) },
    sockets: {
      ...mapValues(thing.sockets ?? {}, onBody),
      ...figure.sockets,
      head: { ...headSockets(head).head, ...crown },
    },
    motions: { swim: PADDLING, ...Object.fromEntries(states) },
  };
}

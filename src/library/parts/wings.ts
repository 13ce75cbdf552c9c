import type { Hex } from '../../screenplay/screenplay.ts';
import { isOn } from '../anatomy/body.ts';
import { alwaysMoving, grown, without } from '../anatomy/surgery.ts';
import { boundsOf } from '../measure.ts';
import type { Thing } from '../model.ts';
import { ball, group, rod, swing, type Parts } from '../modelling/index.ts';
import { flapping, paired } from '../motions/gestures.ts';
import { HOVERING } from '../motions/manners.ts';
import { blend, INK, WHITE } from '../plans/palette.ts';
import { featheredWing, ribbedWing, wingPair } from '../plans/wings.ts';
import { frameOf, type Graft } from './graft.ts';

/** Turned further than this, the near wing hides the body. */
const BOTH_WINGS_SHOW = 52;

const VEIN = '#2a4a6b';

/** Long dark flight feathers behind short ones. */
const birdWing = (
  paint: Hex,
  flights = blend(paint, INK, 0.22),
  coverts = blend(paint, WHITE, 0.3),
): Parts => [
  group({ at: [0, 0, -0.02], scale: 1.1 }, featheredWing(flights)),
  group({ turn: [0, 0, 9], scale: [0.9, 0.9, 2] }, featheredWing(paint)),
  group({ turn: [0, 0, 9], scale: [0.62, 0.72, 2.8] }, featheredWing(coverts)),
];

const butterflyWing = (paint: Hex): Parts =>
  [
    [28, 0.85],
    [-32, 0.62],
  ].map(([roll, scale]) =>
    group(
      { turn: [0, 0, roll!], scale, glow: 0.3 },
      ball(INK, [0, 0, 0], 0.03),
      ball(blend(paint, INK, 0.75), [0.58, 0, 0], [0.6, 0.38, 0.02]),
      ball(paint, [0.54, 0, 0], [0.5, 0.31, 0.035]),
      ball(WHITE, [0.76, 0, 0], [0.13, 0.13, 0.045]),
    ),
  );

/** Two long clear blades, with dark veins. */
const insectWing = (paint: Hex): Parts =>
  [14, -16].map((roll) =>
    group(
      { turn: [0, 0, roll] },
      ball(paint, [0.66, 0, 0], [0.68, 0.16, 0.015], { opacity: 0.72, glow: 0.35 }),
      [-0.07, 0.02, 0.1].map((y) => rod(VEIN, [0, 0, 0], [1.24 - Math.abs(y), y, 0], 0.012)),
      [0.4, 0.65, 0.9].map((x) => rod(VEIN, [x, -0.13, 0], [x + 0.04, 0.13, 0], 0.009)),
      ball(VEIN, [1.12, 0.07, 0], [0.07, 0.035, 0.025]),
    ),
  );

/** The motions of these body plans beat wings already. On any other, wings beat all the time. */
const beatsWings = ({ plan, bones }: Thing): boolean =>
  plan === 'biped' || (plan === 'quadruped' && Boolean(bones?.shinL));

const wings =
  (usual: Hex, make: (paint: Hex) => Parts): Graft =>
  (thing, color = usual) => {
    const { isLevel, backAt, size, bone, at } = frameOf(thing);
    const { min, max } = boundsOf(thing);
    // A fish is all head, which wings must keep clear of.
    const [reach, along] = thing.parts.some(isOn('head')) ? [2.7, 0.58] : [2.1, 0.42];
    const span = Math.max(size * reach, (max[1] - min[1]) * 0.55);
    const [x, y, z] = isLevel ? backAt(along, 32) : backAt(0.68, -28);
    const pair = wingPair(
      make(color),
      [Math.abs(x - at[0]), y, z],
      span,
      isLevel ? [22, 16, 34] : [0, 16, 10],
    );
    const bare = without(thing, isOn('wingL', 'wingR', 'shoulderL', 'shoulderR', 'flutterL', 'flutterR'));
    // A bird's motions fold and unfold its wings, and these are spread.
    const [left, right] = thing.plan === 'bird' ? ['pinionL', 'pinionR'] : ['wingL', 'wingR'];
    const placed = group({ at: [at[0], 0, 0], name: 'wing' }, pair).map((part) => ({
      ...part,
      bone: part.bone === 'wingL' ? left : right,
    }));
    const winged: Thing = {
      ...grown(bare, placed, { [left]: bone }),
      natural: 'fly',
      habitat: thing.habitat === 'underwater' ? 'beach' : thing.habitat,
      bestYaw: Math.min(thing.bestYaw ?? BOTH_WINGS_SHOW, BOTH_WINGS_SHOW),
    };
    if (thing.plan === 'biped') return { ...winged, motions: { ...thing.motions, ...HOVERING } };
    if (beatsWings(thing)) return winged;
    const beat = isLevel
      ? flapping(24, 4)
      : paired(swing('wingL', 'yaw', 22, { rate: 4 }), swing('wingL', 'roll', 14, { rate: 4 }));
    return alwaysMoving(
      winged,
      ...beat.map((track) => ({ ...track, bone: track.bone === 'wingL' ? left : right })),
    );
  };

/** In a bird's own colours, unless one is asked for. */
export const birdWings = ([body, wing, tips]: readonly Hex[]): Graft =>
  wings(wing!, (paint) => (paint === wing && tips !== wing ? birdWing(paint, tips, body) : birdWing(paint)));

export const WINGS = {
  wings: wings(WHITE, (paint) => birdWing(paint)),
  'bat wings': wings('#8f3a6b', (paint) => ribbedWing(blend(paint, INK, 0.55), paint, 0.2)),
  'insect wings': wings('#c8f0ff', insectWing),
  'butterfly wings': wings('#ff8a2b', butterflyWing),
} satisfies Record<string, Graft>;

import type { Exercise } from '../../screenplay/motions.ts';
import type { BodyPlan, Motion, Motions, Track } from '../model.ts';
import { bothSides, revolve, swing, track } from '../modelling/tracks.ts';
import { arm, EYES_SHUT, motion, mouthing, paired, trailing, wagging, type Keys } from './gestures.ts';
import { forelegs, hindLegs, rearing } from './quadruped-rest.ts';

type Exercises = Partial<Record<Exercise, Motion>>;

const held = (...tracks: (Track | readonly Track[])[]): Motion => motion(1, ...tracks);
const legs = (thigh: Keys, shin: Keys): Track[] =>
  paired(track('legL', 'pitch', thigh), track('shinL', 'pitch', shin));
const longArms = (extra: Keys): Track[] => paired(track('armL', 'scale', extra));
/** Bent forward, with whatever is in the hands kept level. */
const inclined = (degrees: number): Track[] => [
  track('body', 'pitch', degrees),
  track('head', 'pitch', -degrees * 0.6),
  ...paired(track('handL', 'pitch', -degrees)),
];
/** A body that is seen from its right turns its face to us. */
const TO_US = track('head', 'yaw', -38);

const GAPE = motion(
  2.4,
  mouthing([1, 1.7, 1.8, 1.2]),
  track('head', 'pitch', [-12, -26, -28, -14]),
  EYES_SHUT,
);

const BIPED: Exercises = {
  // At rest, the right hand leans what it holds outward.
  steady: held(track('handR', 'roll', -20)),
  incline: held(inclined(14)),
  bend: held(inclined(30), legs(-42, 62), track('skirt', 'stretch', -0.25)),
  'lean back': held(
    inclined(-16),
    track('root', 'pitch', -10),
    track('legL', 'pitch', -28),
    track('legR', 'pitch', 14),
  ),
  'lean on': held(track('root', 'roll', -14), track('legR', 'roll', 24), track('legR', 'pitch', -14)),
  'lean left': held(track('body', 'roll', -12), track('head', 'roll', -16)),
  'lean right': held(track('body', 'roll', 12), track('head', 'roll', 16)),
  'on knees': held(legs(-14, 106), inclined(14), track('skirt', 'stretch', -0.4)),
  'on one knee': held(
    track('legL', 'pitch', -84),
    track('shinL', 'pitch', 84),
    track('legR', 'pitch', 4),
    track('shinR', 'pitch', 96),
    inclined(16),
    track('skirt', 'stretch', -0.4),
  ),
  'foot out': held(track('legR', 'pitch', -38), track('body', 'pitch', -4)),
  astride: held(legs(-62, 58), paired(track('legL', 'roll', 34)), track('skirt', 'stretch', -0.5)),
  'cross-legged': motion(
    3,
    paired(
      track('legL', 'pitch', -86),
      track('legL', 'yaw', 52),
      track('shinL', 'roll', -128),
      ...arm(24, 30, 34),
    ),
    track('skirt', 'stretch', -0.55),
    swing('body', 'stretch', 0.025),
  ),
  serene: held(EYES_SHUT),
  nestle: held(track('body', 'roll', -14), track('head', 'roll', -30), EYES_SHUT),
  gape: GAPE,
  gulp: held(track('head', 'pitch', -18), track('body', 'pitch', -5), EYES_SHUT),
  groove: motion(0.9, swing('head', 'roll', 14), swing('body', 'roll', 7, { delay: 0.1 }), EYES_SHUT),
  'push-up': motion(
    1.1,
    track('root', 'pitch', [62, 80]),
    paired(...arm([62, 14], [0, 96], 14)),
    longArms(0.3),
    track('head', 'pitch', -34),
    TO_US,
  ),
  plank: motion(
    0.3,
    track('root', 'pitch', 73),
    paired(...arm(76, 88, 6)),
    longArms(0.4),
    swing('body', 'roll', 0.8),
    track('head', 'pitch', -30),
    TO_US,
  ),
  'sit-up': motion(
    1.3,
    track('root', 'pitch', -88),
    track('body', 'pitch', [12, 92]),
    legs(-52, 104),
    paired(...arm(70, 115, 50)),
    track('head', 'pitch', 12),
    TO_US,
  ),
  'star jump': motion(
    1.1,
    paired(...arm(0, 4, [4, 128]), track('legL', 'roll', [0, 30])),
    longArms([0, 0.35]),
    track('root', 'y', [0, 0.07], { rate: 2 }),
  ),
  squat: motion(
    1.3,
    legs([-4, -92], [4, 104]),
    track('body', 'pitch', [2, 24]),
    track('head', 'pitch', [0, -20]),
    paired(...arm([70, 108], 0, -6)),
    longArms(0.2),
  ),
  'deep lunge': motion(
    2.4,
    bothSides(0.5, track('legL', 'pitch', [0, -84, 0, 34]), track('shinL', 'pitch', [0, 84, 0, 56])),
    paired(...arm(-10, 80, 34)),
  ),
  handstand: motion(
    1.6,
    swing('root', 'roll', 4, { middle: 180 }),
    paired(...arm(0, 0, 140), swing('legL', 'roll', 7, { middle: 14 })),
    longArms(0.85),
  ),
  'toe touch': motion(
    1.6,
    track('body', 'pitch', [6, 88, 92, 20]),
    paired(...arm([150, 84, 86, 120], 0)),
    longArms(0.35),
    track('head', 'pitch', [0, -20, -20, 0]),
  ),
  'side bend': motion(
    2.6,
    track('body', 'roll', [34, 38, -34, -38]),
    paired(track('armL', 'roll', 138), track('forearmL', 'roll', 44)),
    longArms(0.6),
    paired(track('legL', 'roll', 15)),
    EYES_SHUT,
  ),
  'tree pose': motion(
    3,
    paired(track('armL', 'roll', 140), track('forearmL', 'roll', 36)),
    longArms(0.6),
    track('legR', 'roll', -62),
    track('shinR', 'roll', 128),
    swing('body', 'roll', 2),
    EYES_SHUT,
  ),
  warrior: held(
    paired(track('armL', 'roll', 72)),
    longArms(0.3),
    track('legR', 'roll', -42),
    track('legL', 'roll', 62),
    track('shinL', 'roll', -58),
    track('head', 'yaw', 30),
  ),
  skip: motion(0.55, track('root', 'y', [0, 0.02, 0.14, 0.02]), legs([-4, -10, -22, -10], [6, 20, 70, 20])),
  'high kick': motion(
    0.7,
    track('legR', 'pitch', [-50, -85, -85, -75]),
    track('body', 'pitch', -24),
    track('root', 'y', 0.08),
    paired(...arm(-30, 70, 50)),
  ),
  hop: motion(
    0.62,
    track('root', 'y', [0, 0.12, 0.16, 0.1]),
    track('legR', 'pitch', -50),
    track('shinR', 'pitch', 125),
    paired(...arm(0, 10, 62)),
  ),
  march: motion(
    0.9,
    bothSides(
      0.5,
      track('legL', 'pitch', [-90, -40, 0, 0, 0, -40]),
      track('shinL', 'pitch', [90, 50, 0, 0, 0, 50]),
      ...arm([-40, 60], 60),
    ),
  ),
  splits: held(paired(track('legL', 'roll', 88), ...arm(0, 0, 110)), track('skirt', 'stretch', -0.55)),
  supine: held(track('root', 'pitch', -88), legs(-8, 30), TO_US),
  'hip sway': motion(
    1.12,
    swing('root', 'roll', 6),
    swing('body', 'roll', -13),
    paired(...arm(0, 20, 92), track('legL', 'roll', 10)),
  ),
};

const QUADRUPED: Exercises = {
  gape: { ...GAPE, tracks: [...GAPE.tracks, track('mouth', 'scale', 1.2), track('head', 'pitch', 12)] },
  nuzzle: motion(
    1.1,
    swing('head', 'roll', 12, { middle: -26 }),
    swing('neck', 'yaw', 12, { middle: 18 }),
    track('root', 'roll', -9),
    track('tail', 'pitch', 24),
    EYES_SHUT,
  ),
  tug: motion(
    0.55,
    track('root', 'pitch', 9),
    forelegs(-48, 0),
    hindLegs(-38, 20),
    swing('head', 'yaw', 12),
    swing('root', 'z', 0.04),
    wagging(24),
  ),
  groom: motion(
    0.55,
    track('armR', 'pitch', [-84, -74]),
    track('armR', 'roll', 10),
    track('armR', 'scale', 0.3),
    track('armR', 'stretch', 0.22),
    track('forearmR', 'pitch', -72),
    swing('head', 'pitch', 9, { middle: 8 }),
    track('head', 'roll', 14),
    track('head', 'yaw', -14),
    EYES_SHUT,
    mouthing([0.2, 0.9]),
  ),
  scratch: motion(
    0.26,
    swing('legR', 'pitch', 12, { middle: -58 }),
    track('legR', 'roll', 2),
    track('legR', 'stretch', 0.9),
    track('legR', 'x', -0.13),
    track('head', 'roll', 32),
    track('head', 'yaw', -24),
    paired(swing('earL', 'roll', 16)),
    EYES_SHUT,
  ),
  'belly up': motion(
    1.3,
    swing('root', 'roll', 34, { middle: 150 }),
    bothSides(
      0.5,
      swing('armL', 'pitch', 26, { rate: 3 }),
      swing('legL', 'pitch', 26, { rate: 3, delay: 0.3 }),
      track('forearmL', 'pitch', 40),
    ),
    track('neck', 'pitch', 46),
    track('head', 'roll', -50),
    wagging(24, 3),
  ),
  beg: motion(0.8, rearing([68]), hindLegs(-78, 0), forelegs([-8, -22], 80), wagging(22, 2), mouthing([0.4])),
  buck: motion(
    1.1,
    track('root', 'pitch', [0, 30, 34, 6]),
    forelegs([0, -30, -34, -6], 0),
    hindLegs([0, 50, 66, 10], [0, 30, 0, 20]),
    trailing(26),
  ),
  paw: motion(
    0.7,
    track('armR', 'pitch', [-80, -44, 14, -30]),
    track('forearmR', 'pitch', [70, 6, 10, 80]),
    track('neck', 'pitch', 18),
    track('head', 'pitch', -8),
  ),
  claw: motion(
    0.5,
    rearing([56]),
    bothSides(0.5, swing('armL', 'pitch', 26, { middle: -56 })),
    longArms(0.5),
    wagging(12),
  ),
  knead: motion(
    0.9,
    bothSides(0.5, track('armL', 'pitch', [-62, -12]), track('forearmL', 'pitch', [56, 0])),
    track('head', 'pitch', 8),
    EYES_SHUT,
  ),
  'shake out': motion(
    0.34,
    swing('root', 'roll', 9),
    swing('neck', 'roll', 30, { delay: 0.1 }),
    swing('head', 'roll', 22, { delay: 0.2 }),
    swing('head', 'yaw', 22),
    paired(swing('earL', 'roll', 26, { middle: 40 })),
    wagging(34),
    EYES_SHUT,
  ),
  swish: motion(
    0.42,
    swing('tail', 'pitch', 48, { middle: -6 }),
    swing('tailTip', 'pitch', 30, { delay: 0.2 }),
    wagging(22),
    track('tail', 'scale', 0.7),
    swing('root', 'yaw', 5),
    TO_US,
    mouthing([0.5]),
  ),
  sniff: motion(0.3, swing('head', 'pitch', 3), track('mouth', 'scale', -0.3), wagging(14)),
  bay: motion(
    2,
    track('neck', 'pitch', -22),
    track('head', 'pitch', [-34, -42]),
    mouthing([0.9, 1.2]),
    EYES_SHUT,
  ),

  'tail chase': motion(
    1.15,
    revolve('root', 'yaw'),
    track('root', 'roll', -8),
    track('neck', 'yaw', 46),
    track('head', 'yaw', 56),
    track('tail', 'yaw', -64),
    track('tailTip', 'yaw', -30),
    track('tail', 'scale', 0.55),
    bothSides(0.5, swing('armL', 'pitch', 30, { rate: 4 }), swing('legL', 'pitch', -30, { rate: 4 })),
    mouthing([0.8]),
  ),
  'play bow': motion(
    2.2,
    track('root', 'pitch', [24, 32]),
    forelegs([-106, -120], 0),
    paired(track('armL', 'stretch', 0.8), track('legL', 'stretch', 0.45)),
    hindLegs([-24, -32], 0),
    track('neck', 'pitch', -18),
    track('head', 'pitch', -20),
    track('tail', 'pitch', 24),
    wagging(14, 4),
  ),
  bat: motion(
    0.7,
    rearing([12, 26, 6, 4]),
    track('armR', 'pitch', [-70, -112, -48, -20]),
    track('armR', 'scale', [0.3, 0.4, 0.6, 0.2]),
    track('head', 'pitch', 14),
    wagging(24, 2),
  ),
  prowl: motion(
    0.7,
    forelegs(-62, 0),
    hindLegs(-58, 60),
    track('neck', 'pitch', 20),
    track('head', 'pitch', -18),
    wagging(26),
  ),
  gnaw: motion(
    0.4,
    forelegs(-84, 0),
    hindLegs(-82, 0),
    paired(track('legL', 'roll', 24)),
    swing('head', 'roll', 10),
    track('head', 'pitch', 10),
    mouthing([0.1, 0.9]),
    wagging(20),
  ),
};

const BIRD: Exercises = {
  peck: motion(
    0.6,
    track('root', 'pitch', [14, 34, 34, 30]),
    track('body', 'pitch', [8, 30, 32, 26]),
    track('neck', 'pitch', [0, 24, 26, 16]),
    track('head', 'pitch', [0, 14, 16, 8]),
    paired(track('legL', 'pitch', [-14, -34, -34, -30])),
  ),
  groom: motion(
    0.5,
    track('head', 'yaw', -84),
    swing('head', 'pitch', 12, { middle: 30 }),
    track('shoulderR', 'roll', -74),
    track('shoulderR', 'scale', 0.4),
    EYES_SHUT,
  ),
};

const BY_PLAN: Partial<Record<BodyPlan, Exercises>> = { biped: BIPED, quadruped: QUADRUPED, bird: BIRD };

export const exercisesOf = (plan: BodyPlan): Motions => BY_PLAN[plan] ?? {};

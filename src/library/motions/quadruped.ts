import type { Motions, Track } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import common from './common.ts';
import { EXPRESSIONS } from './expressions.ts';
import {
  EYES_SHUT,
  flapping,
  HIND_LEG,
  motion,
  mouthing,
  onTheRight,
  over,
  paired,
  stepping,
  strideOf,
  trailing,
  wagging,
} from './gestures.ts';

const FORELEG = ['armL', 'forearmL'] as const;
type Keys = number | readonly number[];

const forelegs = (upper: Keys, lower: Keys): Track[] =>
  paired(track('armL', 'pitch', upper), track('forearmL', 'pitch', lower));
const hindLegs = (upper: Keys, lower: Keys): Track[] =>
  paired(track('legL', 'pitch', upper), track('shinL', 'pitch', lower));

/** Up on the hind legs by `degrees`, with the head and tail kept level. */
const rearing = (degrees: readonly number[]): Track[] => [
  track(
    'body',
    'pitch',
    degrees.map((key) => -key),
  ),
  track(
    'head',
    'pitch',
    degrees.map((key) => key * 0.75),
    { delay: 0.03 },
  ),
  track(
    'tail',
    'pitch',
    degrees.map((key) => key * 0.8),
  ),
];

const HAUNCHES = [
  ...rearing([27]),
  ...hindLegs(-78, 0),
  ...paired(track('legL', 'roll', 18)),
  ...forelegs(22, 0),
];
const GRAZING = [
  track('body', 'pitch', 9),
  ...forelegs(-26, 22),
  track('neck', 'pitch', 58),
  ...wagging(14, 2),
];
const paddling = (amount: number): Track[] =>
  bothSides(0.5, ...stepping(FORELEG, amount, 60, 0.5), ...stepping(HIND_LEG, amount, 35));

export default {
  ...EXPRESSIONS,
  idle: over(EXPRESSIONS.idle, wagging(9, 5), swing('neck', 'pitch', 3, { rate: 2 })),
  walk: {
    ...motion(
      1,
      bothSides(0.5, ...stepping(HIND_LEG, 24, 34), ...stepping(FORELEG, 24, 55, 0.42)),
      swing('body', 'roll', 2, { delay: 0.2 }),
      swing('neck', 'pitch', 3, { rate: 2 }),
      swing('head', 'pitch', 3, { rate: 2, delay: 0.2 }),
      trailing(6, 2),
      wagging(10),
      flapping(6, 2),
    ),
    stride: strideOf(24),
  },
  run: {
    ...motion(
      0.56,
      bothSides(
        0.08,
        track('legL', 'pitch', [-42, -6, 32, 56, 48, 14, -26, -50]),
        track('shinL', 'pitch', [6, 4, 4, 14, 38, 52, 42, 18]),
        track('armL', 'pitch', [42, 8, -36, -64, -46, -8, 30, 50]),
        track('forearmL', 'pitch', [60, 88, 72, 22, 2, 0, 4, 28]),
      ),
      swing('root', 'pitch', -8, { delay: 0.2 }),
      track('root', 'y', [0, 0, 0.05, 0.1, 0.03, 0, 0, 0.03]),
      swing('neck', 'pitch', 6, { middle: 12, delay: 0.25 }),
      swing('head', 'pitch', 6, { middle: -6, delay: 0.35 }),
      trailing(16),
      flapping(14),
    ),
    // A foot sweeps 75° in the quarter of the cycle that it is down.
    stride: 4.8,
  },
  fly: motion(
    2.4,
    flapping(27, 2),
    swing('root', 'y', 0.045, { rate: 2, delay: 0.6 }),
    swing('root', 'pitch', 3, { rate: 2, middle: -7, delay: 0.3 }),
    swing('root', 'roll', 4),
    paired(
      swing('armL', 'pitch', 7, { rate: 2, middle: -22, delay: 0.7 }),
      track('forearmL', 'pitch', 62),
      swing('legL', 'pitch', 7, { rate: 2, middle: 46, delay: 0.8 }),
      track('shinL', 'pitch', 20),
    ),
    swing('neck', 'pitch', 4, { rate: 2, middle: 10, delay: 0.6 }),
    swing('head', 'pitch', 4, { rate: 2, middle: -4, delay: 0.8 }),
    swing('head', 'yaw', 7),
    mouthing([0.1, 0.5, 0.15, 0.1]),
    trailing(12, 2),
    wagging(9),
  ),
  swim: over(common.swim, paddling(32), track('root', 'pitch', -10), track('head', 'pitch', 4), wagging(16)),
  float: over(common.float, paddling(14), trailing(9), flapping(16, 2)),
  glide: over(
    common.glide,
    forelegs(-18, 0),
    hindLegs(18, 0),
    paired(track('armL', 'roll', 10), track('legL', 'roll', 10)),
    trailing(7, 3),
  ),
  climb: over(
    common.climb,
    track('root', 'pitch', -55),
    paddling(30).map((step) => ({ ...step, rate: 4 })),
  ),
  jump: over(
    common.jump,
    track('root', 'pitch', [0, 2, -4, -24, -14, 0, 12, 18, 4, 0]),
    forelegs([0, -14, -22, -48, -58, -52, -42, -24, -16, 0], [0, 25, 38, 85, 75, 40, 12, 0, 28, 0]),
    hindLegs([0, -20, -28, 34, 52, 44, 20, -12, -22, 0], [0, 32, 45, 8, 10, 25, 30, 18, 35, 0]),
    trailing(18),
    flapping(24),
  ),
  dance: motion(
    1.8,
    rearing([52, 46, 52, 46]),
    track('root', 'y', [0, 0.05], { rate: 4 }),
    swing('root', 'yaw', 22),
    swing('root', 'roll', 7, { rate: 2 }),
    swing('head', 'roll', 10, { rate: 2, delay: 0.15 }),
    bothSides(
      0.5,
      track('armL', 'pitch', [-55, 10], { rate: 2 }),
      track('forearmL', 'pitch', [25, 75], { rate: 2 }),
      track('legL', 'pitch', [-24, 0, 4, 0], { rate: 2 }),
    ),
    wagging(20, 2),
    trailing(12, 4),
    flapping(18, 2),
  ),
  fight: motion(
    1.4,
    rearing([0, -4, 32, 40, 12, -5]),
    track('root', 'z', [0, -0.06, -0.04, 0.1, 0.16, 0.05]),
    bothSides(
      0.08,
      track('armL', 'pitch', [0, 0, -40, -75, -25, 0]),
      track('forearmL', 'pitch', [0, 15, 80, 20, 0, 8]),
    ),
    mouthing([0.2, 0, 0.6, 1, 0.6, 0.2]),
    trailing(14),
    flapping(22),
  ),
  kick: motion(
    1.5,
    track('root', 'pitch', [0, -4, 22, 26, 4, 0]),
    forelegs([0, 4, -22, -26, -4, 0], 0),
    hindLegs([0, -18, 20, 75, 5, 0], [0, 30, 60, 0, 15, 0]),
    track('head', 'pitch', [0, 4, -14, -16, 0, 0]),
    trailing(18),
  ),
  throw: motion(
    1.6,
    track('neck', 'pitch', [0, 26, 32, -24, -12, 0]),
    track('head', 'pitch', [0, 20, 26, -32, -14, 0], { delay: 0.03 }),
    rearing([0, -5, -6, 16, 6, 0]),
    trailing(12),
  ),
  eat: motion(2, GRAZING, track('head', 'pitch', [14, 26, 18, 26, 4, 2]), mouthing([0, 0.55], { rate: 5 })),
  drink: motion(
    2,
    GRAZING,
    swing('head', 'pitch', 3, { rate: 4, middle: 22 }),
    mouthing([0.1, 0.4], { rate: 4 }),
  ),
  sleep: motion(
    3.6,
    EYES_SHUT,
    forelegs(-84, 0),
    hindLegs(-80, 0),
    paired(
      track('legL', 'roll', 24),
      track('earL', 'roll', -18),
      track('wingL', 'roll', -32),
      track('wingL', 'yaw', 25),
    ),
    track('neck', 'pitch', 42),
    swing('head', 'pitch', 2, { middle: -2 }),
    track('head', 'roll', 14),
    track('head', 'y', -0.03),
    track('tail', 'yaw', 45),
    track('tailTip', 'yaw', 35),
    swing('body', 'scale', 0.016),
  ),
  sit: over(EXPRESSIONS.hold, HAUNCHES, wagging(14, 4)),
  ride: over(EXPRESSIONS.ride, HAUNCHES),
  drive: over(EXPRESSIONS.ride, HAUNCHES, forelegs([-62, -70], 20)),
  read: over(EXPRESSIONS.read, HAUNCHES),
  work: motion(
    1.4,
    HAUNCHES,
    bothSides(0.5, track('armL', 'pitch', [-45, -70], { rate: 3 }), track('forearmL', 'pitch', 30)),
    swing('head', 'yaw', 8),
    track('head', 'pitch', 10),
  ),
  play: over(
    common.play,
    track('body', 'pitch', [14, 0, -14, 0], { rate: 2 }),
    forelegs([-45, -10, -35, -20, -45, -10, -35, -20], 25),
    wagging(24, 4),
    trailing(14, 2),
    mouthing([0.5]),
  ),
  wave: motion(
    1.5,
    HAUNCHES,
    onTheRight(
      track('armL', 'pitch', -105),
      swing('armL', 'roll', 16, { rate: 2, middle: 28 }),
      swing('forearmL', 'pitch', 18, { rate: 2, middle: 18, delay: 0.2 }),
    ),
    swing('head', 'roll', 3, { middle: -10 }),
    wagging(16, 2),
  ),
  cheer: over(
    common.cheer,
    rearing([40, 34, 52, 50, 42]),
    forelegs([-30, -65], [60, 25]),
    mouthing([0.5, 0.9]),
    wagging(20, 2),
    flapping(25),
  ),
  clap: motion(
    0.9,
    rearing([52]),
    hindLegs(-70, 0),
    forelegs(-35, 15),
    paired(track('armL', 'roll', [-24, 12], { rate: 2 })),
    wagging(14),
  ),
  bow: motion(
    3,
    track('body', 'pitch', [0, -4, 20, 22, 2, 0]),
    forelegs([0, 4, -68, -72, -6, 0], 0),
    track('neck', 'pitch', [0, -6, 16, 20, 0, 0]),
    track('head', 'pitch', [0, -6, 8, 12, 0, 0], { delay: 0.04 }),
    wagging(10, 3),
  ),
  hug: motion(
    2.6,
    rearing([48, 44]),
    forelegs(-35, 25),
    paired(track('armL', 'roll', [22, -14, -18, -14])),
    swing('head', 'roll', 5, { middle: 10 }),
    wagging(16, 3),
  ),
  roll: over(
    common.roll,
    forelegs(35, 80),
    hindLegs(-55, 70),
    track('neck', 'pitch', 35),
    track('head', 'pitch', 25),
  ),
  flip: over(
    common.flip,
    forelegs([0, -15, -50, -50, -20], [0, 30, 90, 70, 10]),
    hindLegs([0, -25, -10, -50, -15], [0, 40, 40, 70, 20]),
  ),
  spin: over(
    common.spin,
    paddling(18).map((step) => ({ ...step, rate: 3 })),
    track('head', 'yaw', 28),
    track('tail', 'yaw', -30),
  ),
  fall: over(
    common.fall,
    paddling(30).map((step) => ({ ...step, rate: 6 })),
    mouthing([0.8]),
  ),
  land: over(common.land, flapping(28, 8)),
  launch: over(common.launch, flapping(34, 10)),
} satisfies Motions;

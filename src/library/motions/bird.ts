import type { Motions, Track } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import common from './common.ts';
import { EXPRESSIONS } from './expressions.ts';
import {
  EYES_SHUT,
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

/** Wings unfolded and grown to their full span, beating `amount` either side of `middle` (90 is level). */
const beating = (amount: number, rate: number, middle = 88): Track[] =>
  paired(
    track('wingL', 'pitch', -48),
    track('shoulderL', 'scale', 0.5),
    swing('shoulderL', 'roll', amount, { rate, middle }),
    swing('wingL', 'yaw', amount * 0.3, { rate, delay: 0.25 }),
  );

const lifting = (keys: readonly number[], rate = 1): Track[] =>
  paired(track('shoulderL', 'roll', keys, { rate }));

const TRAILING_LEGS = paired(track('legL', 'pitch', 62), track('shinL', 'pitch', 18));
const LEANING = [
  track('root', 'pitch', 26),
  track('neck', 'pitch', 26),
  track('head', 'pitch', -24),
  track('tail', 'pitch', -25),
];
const ROOSTING = paired(track('legL', 'pitch', -82));
const PECKING = [
  track('body', 'pitch', [4, 42, 48, 40, 48, 12]),
  track('neck', 'pitch', [0, 40, 48, 40, 48, 8]),
  track('head', 'pitch', [-4, 10, 26, 8, 26, 0]),
];

export default {
  ...EXPRESSIONS,
  idle: motion(
    4,
    track('head', 'yaw', [-10, -10, -28, -28, -28, 4, 4, 20, 20, -10]),
    track('head', 'roll', [0, 0, 0, 12, 12, 0, 0, 0, -10, 0]),
    track('tail', 'pitch', [0, 0, 0, 14, 0, 0], { rate: 2 }),
    lifting([0, 0, 0, 0, 0, 0, 0, 22, 0, 14, 0, 0]),
  ),
  walk: {
    ...motion(
      0.7,
      bothSides(0.5, ...stepping(HIND_LEG, 30, 55)),
      swing('body', 'roll', 7, { delay: 0.25 }),
      swing('head', 'z', 0.02, { rate: 2 }),
      swing('head', 'roll', -5, { delay: 0.3 }),
      lifting([8, 16], 2),
      wagging(12),
    ),
    stride: strideOf(30),
  },
  run: {
    ...motion(
      0.4,
      bothSides(0.5, ...stepping(HIND_LEG, 48, 80)),
      track('root', 'y', [0.04, 0], { rate: 2 }),
      track('body', 'pitch', 16),
      track('head', 'pitch', -14),
      swing('body', 'roll', 5, { delay: 0.25 }),
      lifting([25, 65]),
      trailing(10, 2),
    ),
    stride: strideOf(48),
  },
  fly: motion(
    1.8,
    beating(42, 3),
    LEANING,
    TRAILING_LEGS,
    swing('root', 'y', 0.04, { rate: 3, delay: 0.6 }),
    swing('root', 'roll', 6),
    trailing(9, 3),
  ),
  glide: over(common.glide, beating(5, 2, 94), LEANING, TRAILING_LEGS),
  float: over(common.float, beating(26, 6, 75), paired(track('legL', 'pitch', 18))),
  swim: over(
    common.swim,
    bothSides(0.5, swing('legL', 'pitch', 20, { rate: 2, middle: 62 })),
    lifting([4, 22]),
    wagging(16, 2),
  ),
  jump: over(
    common.jump,
    lifting([0, 0, 10, 110, 40, 115, 50, 100, 20, 0]),
    paired(track('legL', 'pitch', [0, -10, -15, 25, 35, 20, 0, -15, -10, 0])),
    trailing(14),
  ),
  dance: over(
    common.dance,
    bothSides(0.5, track('shoulderL', 'roll', [105, 15]), track('legL', 'pitch', [-35, 0, 0, 0])),
    swing('head', 'roll', -12, { delay: 0.15 }),
    swing('head', 'z', 0.03, { rate: 2 }),
    wagging(22, 2),
  ),
  fight: over(
    common.fight,
    beating(32, 3, 80),
    track('head', 'pitch', [0, -14, 22, 8, 0, 0]),
    mouthing([0, 1, 0.2, 0, 0.4, 0]),
  ),
  kick: over(
    common.kick,
    onTheRight(track('legL', 'pitch', [0, 30, 42, -75, -50, 0])),
    lifting([5, 30, 40, 75, 55, 10]),
  ),
  throw: over(
    common.throw,
    onTheRight(
      track('shoulderL', 'roll', [10, 110, 125, 70, 30, 10]),
      track('shoulderL', 'yaw', [0, 25, 35, -60, -35, 0]),
    ),
  ),
  eat: motion(1.5, PECKING, mouthing([0, 0.8, 0, 0.8, 0, 0.2])),
  drink: motion(
    2.6,
    PECKING,
    track('head', 'pitch', [-34, 0, 0, 0, 0, -10]),
    mouthing([0.5, 0], { rate: 3 }),
  ),
  sleep: motion(
    3.6,
    EYES_SHUT,
    ROOSTING,
    swing('head', 'pitch', 3, { middle: 20 }),
    track('head', 'roll', 14),
    track('head', 'y', -0.04),
    swing('body', 'scale', 0.02),
  ),
  sit: over(EXPRESSIONS.hold, ROOSTING),
  ride: over(EXPRESSIONS.ride, ROOSTING, lifting([20, 34])),
  drive: over(EXPRESSIONS.ride, ROOSTING, paired(track('shoulderL', 'pitch', -105))),
  work: motion(
    1.4,
    bothSides(0.5, swing('shoulderL', 'pitch', 12, { rate: 3, middle: -95 })),
    track('head', 'pitch', 12),
    swing('head', 'yaw', 9),
  ),
  play: over(common.play, lifting([15, 85], 4), wagging(18, 4)),
  sing: over(EXPRESSIONS.sing, lifting([12, 48])),
  roar: over(EXPRESSIONS.roar, lifting([0, 0, 10, 110, 100, 100, 15, 0])),
  wave: motion(
    1.4,
    onTheRight(track('wingL', 'pitch', -40), swing('shoulderL', 'roll', 22, { rate: 2, middle: 118 })),
    swing('head', 'roll', 4, { middle: -10 }),
    track('body', 'roll', -5),
  ),
  cheer: over(common.cheer, beating(26, 2, 108), mouthing([0.4, 0.9])),
  clap: motion(
    0.8,
    paired(track('shoulderL', 'pitch', -110), track('shoulderL', 'yaw', [-36, 14], { rate: 2 })),
    swing('root', 'stretch', 0.02, { rate: 2 }),
  ),
  bow: motion(
    3,
    track('body', 'pitch', [0, -6, 38, 42, 2, 0]),
    track('head', 'pitch', [0, -4, 14, 18, 0, 0]),
    lifting([0, 10, 65, 70, 5, 0]),
  ),
  hug: motion(
    2.6,
    paired(
      track('wingL', 'pitch', -40),
      track('shoulderL', 'roll', 75),
      track('shoulderL', 'yaw', [0, -70, -80, -70]),
    ),
    swing('head', 'roll', 5, { middle: 10 }),
  ),
  climb: over(common.climb, beating(30, 10, 70)),
  spin: over(common.spin, beating(6, 2)),
  fall: over(common.fall, beating(34, 8), mouthing([0.8])),
  land: over(common.land, beating(34, 14)),
  launch: over(common.launch, beating(42, 18)),
} satisfies Motions;

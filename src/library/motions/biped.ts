import type { Motions } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import { BIPED_TRAVEL } from './biped-travel.ts';
import common from './common.ts';
import { EXPRESSIONS } from './expressions.ts';
import { arm, EYES_SHUT, motion, mouthing, onTheRight, over, paired, trailing, wagging } from './gestures.ts';

const SEATED = paired(track('legL', 'pitch', -84), track('legL', 'roll', 9), track('shinL', 'pitch', 6));
const GUARD = paired(track('legL', 'roll', 9), track('shinL', 'pitch', 14), track('legL', 'pitch', -10));
const RESTING_ARM = arm([2, 6], 10);

export default {
  ...EXPRESSIONS,
  ...BIPED_TRAVEL,
  idle: over(
    EXPRESSIONS.idle,
    swing('root', 'y', 0.008, { rate: 4, middle: 0.008 }),
    swing('body', 'roll', 2),
    bothSides(0.1, ...arm([0, 7], [14, 6], [0, 5], { rate: 2 })),
  ),
  sit: over(
    EXPRESSIONS.hold,
    SEATED,
    paired(...arm(26, 26, -8)),
    bothSides(0.5, swing('shinL', 'pitch', 7, { rate: 3, middle: 7 })),
    track('tail', 'pitch', 22),
    track('cape', 'pitch', 40),
  ),
  ride: over(
    EXPRESSIONS.ride,
    paired(
      track('legL', 'pitch', -48),
      track('legL', 'roll', 40),
      track('shinL', 'pitch', 42),
      ...arm([44, 50], 30, -20),
    ),
    swing('body', 'pitch', 3, { middle: 5 }),
    track('cape', 'pitch', 28),
  ),
  drive: motion(
    2.4,
    SEATED,
    bothSides(0.5, ...arm([56, 70], 18, -22)),
    swing('body', 'roll', 3),
    swing('head', 'yaw', 8),
    track('cape', 'pitch', 40),
  ),
  hold: over(EXPRESSIONS.hold, onTheRight(...arm([44, 48], 38, 6)), RESTING_ARM),
  dance: motion(
    2,
    track('root', 'y', [0, 0.05], { rate: 4 }),
    swing('root', 'stretch', -0.04, { rate: 4 }),
    swing('root', 'yaw', 26),
    swing('root', 'x', 0.04, { rate: 2, delay: 0.1 }),
    swing('body', 'roll', 11, { rate: 2 }),
    swing('head', 'roll', -9, { rate: 2, delay: 0.15 }),
    bothSides(
      0.5,
      ...arm([20, 45], [15, 75], [100, 5], { rate: 2 }),
      track('legL', 'pitch', [-38, 0, 4, 0], { rate: 2 }),
      track('legL', 'roll', [16, 4], { rate: 2 }),
      track('shinL', 'pitch', [60, 8, 0, 8], { rate: 2 }),
    ),
    trailing(14, 4),
    wagging(18, 2),
  ),
  fight: motion(
    1.3,
    GUARD,
    bothSides(
      0.5,
      ...arm(
        [35, 12, 95, 80, 35, 35, 35, 35],
        [85, 110, 0, 15, 85, 85, 85, 85],
        [-8, 10, -24, -20, -8, -8, -8, -8],
      ),
    ),
    track('handL', 'pitch', [0, -35, 75, 70, 0, 0, 0, 0]),
    track('body', 'yaw', [0, 20, -28, -18, 0, -20, 28, 18]),
    track('head', 'yaw', [0, -14, 22, 14, 0, 14, -22, -14]),
    track('body', 'pitch', [5, -2, 15, 10], { rate: 2 }),
    track('root', 'z', [0, -0.03, 0.09, 0.05], { rate: 2 }),
    track('root', 'y', [0.02, 0, 0.02, 0], { rate: 2 }),
    trailing(10, 2),
  ),
  kick: motion(
    1.4,
    onTheRight(
      track('legL', 'pitch', [0, 32, 46, -88, -72, -12, 0, 0]),
      track('shinL', 'pitch', [0, 60, 85, 0, 8, 25, 0, 0]),
      ...arm([0, 30, 42, -35, -28, 0, 0, 0], 25, 25),
    ),
    arm([0, -22, -30, 55, 45, 8, 0, 0], 25, 25),
    track('body', 'pitch', [0, 10, 16, -18, -13, 2, 0, 0]),
    trailing(10),
  ),
  throw: motion(
    1.6,
    onTheRight(...arm([20, 150, 190, 80, 40, 20], [20, 60, 70, 5, 10, 20], [5, 25, 25, 0, -15, 5])),
    arm([5, 55, 70, -20, -25, 0], 25),
    track('body', 'yaw', [0, -24, -34, 26, 18, 0]),
    track('body', 'pitch', [0, -8, -14, 18, 14, 0]),
    track('legL', 'pitch', [0, -30, -45, -20, -14, 0]),
    track('shinL', 'pitch', [0, 40, 55, 14, 10, 0]),
  ),
  eat: motion(
    2,
    onTheRight(...arm([40, 78, 80, 42, 40, 40], [40, 62, 66, 42, 40, 40], [0, -30, -32, 0, 0, 0])),
    arm(25, 50, -8),
    mouthing([0, 0.9, 0.9, 1, 0, 0.4, 0, 0.4, 0, 0.4, 0, 0]),
    track('head', 'pitch', [0, 10, 12, -2, 2, 0]),
  ),
  drink: motion(
    3,
    onTheRight(
      ...arm([40, 84, 92, 92, 42, 40], [40, 58, 60, 60, 40, 40], [0, -30, -30, -30, 0, 0]),
      track('handL', 'pitch', [0, -10, -40, -45, 0, 0]),
    ),
    RESTING_ARM,
    track('head', 'pitch', [0, 4, -12, -16, 0, 2]),
  ),
  sleep: motion(
    3.6,
    track('root', 'roll', 80),
    track('root', 'pitch', -30),
    EYES_SHUT,
    mouthing([-0.5, 0]),
    paired(...arm(38, 60, -24)),
    bothSides(0, track('legL', 'pitch', -25), track('shinL', 'pitch', 35)),
    swing('body', 'scale', 0.018),
    track('head', 'pitch', 6),
  ),
  read: over(EXPRESSIONS.read, paired(...arm(42, 48, -22))),
  work: motion(
    1.6,
    bothSides(0.5, ...arm([48, 62], [34, 22], -18, { rate: 3 })),
    track('body', 'pitch', 7),
    swing('head', 'pitch', 3, { rate: 2, middle: 10 }),
    swing('head', 'yaw', 8),
  ),
  play: motion(
    1.6,
    onTheRight(...arm([32, 42], [62, 42], -24, { rate: 4 })),
    arm(48, 36, [14, 26]),
    swing('body', 'roll', 6),
    swing('head', 'pitch', 6, { rate: 2, middle: 4 }),
    swing('head', 'roll', 6, { delay: 0.15 }),
    track('legL', 'pitch', [0, -18], { rate: 2 }),
    track('shinL', 'pitch', [0, 22], { rate: 2 }),
    trailing(7, 2),
  ),
  sing: over(EXPRESSIONS.sing, onTheRight(...arm(66, 62, -24)), arm([25, 50], 15, [30, 70])),
  talk: over(EXPRESSIONS.talk, bothSides(0.4, ...arm([12, 36, 24, 10], [35, 62, 45, 30], [0, 22, 12, 0]))),
  roar: over(
    EXPRESSIONS.roar,
    GUARD,
    paired(
      ...arm(
        [10, 25, 30, 20, 20, 20, 10, 10],
        [20, 80, 90, 55, 55, 55, 25, 20],
        [0, -10, -12, 70, 64, 64, 8, 0],
      ),
    ),
    track('body', 'pitch', [0, -8, -12, 16, 14, 12, 2, 0]),
  ),
  wave: motion(
    1.5,
    onTheRight(
      swing('armL', 'roll', 8, { rate: 2, middle: 92 }),
      track('armL', 'yaw', -22),
      swing('forearmL', 'roll', 26, { rate: 2, middle: 20, delay: 0.15 }),
    ),
    RESTING_ARM,
    swing('body', 'roll', 2, { middle: -5 }),
    swing('head', 'roll', 3, { middle: -8, delay: 0.2 }),
    wagging(14, 2),
  ),
  cheer: over(
    common.cheer,
    paired(...arm(15, 10, [85, 70, 112, 108, 95]), track('legL', 'roll', [0, 0, 16, 14, 0])),
    mouthing([0.5, 0.9]),
    track('head', 'pitch', -10),
    trailing(14),
  ),
  clap: motion(
    0.9,
    paired(...arm(58, 28, [-52, -14], { rate: 2 })),
    swing('root', 'stretch', 0.012, { rate: 2 }),
    swing('head', 'roll', 5),
    mouthing([0.4]),
  ),
  bow: motion(
    3,
    track('body', 'pitch', [0, -5, 46, 50, 4, 0]),
    track('head', 'pitch', [0, -5, 12, 16, 0, 0], { delay: 0.04 }),
    onTheRight(...arm([0, 10, 50, 50, 5, 0], [10, 20, 70, 70, 15, 10], [0, 20, -40, -40, 0, 0])),
    arm([0, 0, -30, -35, 0, 0], 10, [0, 10, 35, 38, 0, 0]),
  ),
  cry: over(
    EXPRESSIONS.cry,
    bothSides(0.5, ...arm([76, 84], 62, -24, { rate: 3 })),
    track('body', 'pitch', 7),
  ),
  hug: motion(
    2.8,
    paired(...arm([55, 76, 78, 78, 76], [5, 25, 35, 35, 25], [45, -22, -34, -34, -22])),
    track('body', 'pitch', [-3, 8, 10, 10, 8]),
    track('body', 'roll', [0, 0, 5, -5, 0]),
    track('head', 'roll', [0, 8, 14, 12, 8]),
    wagging(14, 3),
  ),
} satisfies Motions;

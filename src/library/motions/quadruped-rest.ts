import type { Motions, Track } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import { EXPRESSIONS } from './expressions.ts';
import { EYES_SHUT, motion, mouthing, over, paired, wagging, type Keys } from './gestures.ts';

export const forelegs = (upper: Keys, lower: Keys): Track[] =>
  paired(track('armL', 'pitch', upper), track('forearmL', 'pitch', lower));
export const hindLegs = (upper: Keys, lower: Keys): Track[] =>
  paired(track('legL', 'pitch', upper), track('shinL', 'pitch', lower));

/** Up on the hind legs by `degrees`, with the head and tail kept level. */
export const rearing = (degrees: readonly number[]): Track[] => [
  track(
    'body',
    'pitch',
    degrees.map((key) => -key),
  ),
  track(
    'neck',
    'pitch',
    degrees.map((key) => key * 0.35),
  ),
  track(
    'head',
    'pitch',
    degrees.map((key) => key * 0.5),
    { delay: 0.03 },
  ),
  track(
    'tail',
    'pitch',
    degrees.map((key) => key * 0.9),
  ),
];

/** Degrees that depend on the length of an animal's legs and neck. */
interface Bends {
  /** How far its body rises when it sits, for the front paws to stay on the floor. */
  sit: number;
  /** How far its neck drops to reach the floor, standing and lying down. */
  graze: number;
  doze: number;
}

/** Sitting, grazing and lying down, fitted to one animal. */
export function restingMotions({ sit, graze, doze }: Bends): Motions {
  const haunches = [
    ...rearing([sit]),
    ...hindLegs(-80, 0),
    ...paired(track('legL', 'roll', 18)),
    ...forelegs(sit - 5, 0),
  ];
  const grazing = [
    track('body', 'pitch', 6),
    ...forelegs(-18, 16),
    track('neck', 'pitch', graze),
    track('head', 'pitch', -graze),
    ...wagging(14, 2),
  ];
  return {
    eat: motion(
      2,
      grazing,
      track('head', 'pitch', [12, 24, 16, 24, 4, 2]),
      mouthing([0, 0.55], { rate: 5 }),
      track('trunk', 'pitch', [-25, -20, 10, 14, -10, -25]),
    ),
    drink: motion(
      2,
      grazing,
      swing('head', 'pitch', 3, { rate: 4, middle: 18 }),
      mouthing([0.1, 0.4], { rate: 4 }),
    ),
    sleep: motion(
      3.6,
      EYES_SHUT,
      forelegs(-84, 0),
      hindLegs(-82, 0),
      paired(
        track('legL', 'roll', 24),
        track('earL', 'roll', -8),
        track('wingL', 'scale', -0.3),
        track('wingL', 'roll', 8),
      ),
      track('neck', 'pitch', doze),
      swing('head', 'pitch', 2, { middle: 2 - doze }),
      track('head', 'yaw', -18),
      track('head', 'roll', 9),
      track('trunk', 'pitch', -20),
      track('tail', 'pitch', 12),
      track('tail', 'yaw', 45),
      track('tailTip', 'yaw', 35),
      swing('body', 'scale', 0.016),
    ),
    sit: over(EXPRESSIONS.hold, haunches, wagging(14, 4)),
    ride: over(EXPRESSIONS.ride, haunches),
    drive: over(EXPRESSIONS.ride, haunches, forelegs([-62, -70], 20)),
    read: over(EXPRESSIONS.read, haunches),
    work: motion(
      1.4,
      haunches,
      bothSides(0.5, track('armL', 'pitch', [-45, -70], { rate: 3 }), track('forearmL', 'pitch', 30)),
      swing('head', 'yaw', 8),
      track('head', 'pitch', 10),
    ),
    wave: motion(
      1.5,
      haunches,
      swing('armL', 'pitch', 10, { rate: 2, middle: -98 }),
      track('armL', 'roll', 26),
      track('armL', 'scale', 0.12),
      swing('forearmL', 'pitch', 24, { rate: 2, middle: -18, delay: 0.2 }),
      swing('head', 'roll', 3, { middle: -10 }),
      wagging(16, 2),
    ),
  };
}

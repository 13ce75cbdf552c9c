import type { Motion, Motions } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import { arm, HIND_LEG, motion, paired, stepping, strideOf, trailing } from './gestures.ts';

/** For bipeds whose wings carry them upright. */
export const HOVERING: Motions = {
  fly: motion(
    1.4,
    swing('root', 'y', 0.04, { middle: 0.04 }),
    track('root', 'pitch', 10),
    paired(
      swing('wingL', 'yaw', 22, { rate: 2, middle: 8 }),
      swing('wingL', 'roll', 16, { rate: 2, delay: 0.15 }),
      ...arm(10, 15, [14, 26]),
    ),
    bothSides(0.15, swing('legL', 'pitch', 7, { middle: 12 }), track('shinL', 'pitch', 25)),
  ),
};

/** The lurch of the undead, arms out in front. */
export const SHAMBLE: Motion = {
  ...motion(
    1.5,
    bothSides(0.5, ...stepping(HIND_LEG, 18, 18), ...arm([84, 74], 4, -22)),
    swing('body', 'roll', 7),
    track('body', 'pitch', 7),
    swing('head', 'roll', 7, { middle: 8, delay: 0.15 }),
  ),
  stride: strideOf(18),
};

const hop = (seconds: number, height: number): Motion =>
  motion(
    seconds,
    track(
      'root',
      'y',
      [0, 0, 0.7, 1, 0.7, 0].map((share) => share * height),
    ),
    track('root', 'stretch', [-0.1, -0.02, 0.08, 0.02, 0.04, -0.04]),
    track('body', 'pitch', [22, 18, 10, 8, 10, 16]),
    track('head', 'pitch', [-10, -14, -12, -6, -4, -4]),
    paired(track('legL', 'pitch', [-22, 18, 42, 10, -34, -40]), ...arm(35, [60, 35], -12)),
    trailing(14),
  );

/** For bipeds that go about with both feet together. */
export const HOPPING: Motions = {
  walk: { ...hop(0.75, 0.12), stride: 2.6 },
  run: { ...hop(0.55, 0.2), stride: 5 },
};

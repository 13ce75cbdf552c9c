import type { Motions } from '../model.ts';
import { swing, track } from '../modelling/index.ts';
import common from './common.ts';
import {
  CHATTER,
  EYES_SHUT,
  flapping,
  motion,
  mouthing,
  over,
  paired,
  trailing,
  wagging,
} from './gestures.ts';

/** What any figure with a head does alike. The body plans start from these and add their limbs. */
export const EXPRESSIONS = {
  ...common,
  idle: motion(
    5,
    track('head', 'yaw', [-12, -18, -18, -6, 9, 9, 0, -4]),
    track('head', 'roll', [-2, -5, -5, 0, 3, 4, 0, 0], { delay: 0.04 }),
    swing('root', 'stretch', 0.008, { rate: 2 }),
    flapping(5, 2),
  ),
  talk: motion(
    2.2,
    CHATTER,
    swing('head', 'pitch', 5, { rate: 3 }),
    swing('head', 'yaw', 9),
    swing('head', 'roll', 4, { delay: 0.25 }),
  ),
  sing: motion(
    2.4,
    mouthing([0.3, 1, 0.9, 0.2, 0.8, 0.4]),
    EYES_SHUT,
    swing('head', 'roll', 8, { delay: 0.12 }),
    swing('head', 'pitch', 4, { rate: 2, middle: -12 }),
    swing('body', 'roll', 4),
    wagging(12),
  ),
  roar: motion(
    2.6,
    mouthing([0, 0, 0.2, 1.2, 1.2, 1.1, 0.2, 0]),
    track('head', 'pitch', [0, 10, -8, -24, -22, -20, 0, 2]),
    track('head', 'yaw', [0, 0, 0, -8, 8, -6, 0, 0]),
    track('neck', 'pitch', [0, -10, -14, 16, 14, 12, 2, 0]),
    track('root', 'stretch', [0, -0.05, -0.08, 0.05, 0.04, 0.03, -0.02, 0]),
    track('tail', 'pitch', [0, -5, -8, 22, 18, 16, 0, 0], { delay: 0.04 }),
    paired(track('wingL', 'roll', [0, -15, -22, 24, 18, 18, 0, 0])),
  ),
  read: motion(3, track('head', 'pitch', 16), track('head', 'yaw', [-10, -3, 4, 10], { rate: 2 })),
  cry: motion(
    1.8,
    EYES_SHUT,
    mouthing([0.3, 0.6], { rate: 4 }),
    swing('head', 'pitch', 3, { rate: 4, middle: 18 }),
    swing('head', 'yaw', 7),
    swing('body', 'stretch', 0.02, { rate: 4 }),
    paired(track('earL', 'roll', -14)),
    track('tail', 'pitch', -25),
  ),
  eat: over(common.eat, mouthing([0, 0.7], { rate: 3 })),
  sleep: over(common.sleep, EYES_SHUT),
  hold: motion(4, swing('head', 'roll', 4)),
  ride: motion(1.2, swing('head', 'pitch', 3), trailing(6)),
} satisfies Motions;

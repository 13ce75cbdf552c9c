import type { Motions, Track } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import common from './common.ts';
import {
  arm,
  HIND_LEG,
  motion,
  mouthing,
  over,
  paired,
  stepping,
  strideOf,
  trailing,
  wagging,
} from './gestures.ts';

const UPRIGHT_WINGS = (rate: number): Track[] => paired(swing('wingL', 'yaw', 20, { rate }));

/** How a biped gets about. */
export const BIPED_TRAVEL = {
  walk: {
    ...motion(
      0.9,
      bothSides(0.5, ...stepping(HIND_LEG, 30, 52), ...arm([-24, 28], [8, 28], -6)),
      swing('body', 'yaw', 6),
      swing('body', 'roll', 2.5, { delay: 0.25 }),
      track('body', 'pitch', 3),
      swing('head', 'yaw', -5),
      track('skirt', 'stretch', -0.1),
      swing('skirt', 'roll', 4, { delay: 0.4 }),
      swing('head', 'pitch', 2, { rate: 2, delay: 0.15 }),
      trailing(7, 2),
      wagging(9),
    ),
    stride: strideOf(30),
  },
  run: {
    ...motion(
      0.56,
      bothSides(
        0.5,
        track('legL', 'pitch', [-42, -8, 28, 46, 26, -18, -56, -60]),
        track('shinL', 'pitch', [10, 16, 10, 40, 95, 105, 70, 25]),
        ...arm([-42, 52], [60, 85], 0, { delay: -0.1 }),
      ),
      track('root', 'y', [0, 0, 0.035, 0.06], { rate: 2 }),
      swing('body', 'pitch', 2, { rate: 2, middle: 15 }),
      swing('body', 'yaw', 10, { delay: -0.1 }),
      swing('head', 'yaw', -8, { delay: -0.1 }),
      track('head', 'pitch', -11),
      track('cape', 'pitch', 28),
      track('skirt', 'stretch', -0.24),
      swing('skirt', 'pitch', 4, { rate: 2, middle: -14 }),
      trailing(13, 2),
    ),
    // A foot sweeps 70° in the quarter of the cycle that it is down.
    stride: 4.5,
  },
  fly: motion(
    2.2,
    swing('root', 'pitch', 4, { middle: 58 }),
    swing('root', 'y', 0.05, { delay: 0.2 }),
    track('head', 'pitch', -44),
    paired(...arm([128, 120], 4, 22), track('armL', 'scale', 0.15)),
    bothSides(0.3, swing('legL', 'pitch', 6, { rate: 2, middle: 10 }), track('shinL', 'pitch', 14)),
    swing('cape', 'pitch', 6, { rate: 5, middle: 10 }),
    UPRIGHT_WINGS(3),
  ),
  swim: motion(
    1.6,
    track('root', 'pitch', 68),
    swing('root', 'y', 0.02),
    track('head', 'pitch', -50),
    paired(...arm([150, 120, 50, 30, 90], [5, 10, 30, 90, 80], [5, 45, 45, 5, -5])),
    bothSides(
      0.5,
      swing('legL', 'pitch', 20, { rate: 3 }),
      swing('shinL', 'pitch', 14, { rate: 3, middle: 18, delay: 0.25 }),
    ),
    swing('tail', 'pitch', 16, { rate: 2 }),
    swing('tailTip', 'pitch', 24, { rate: 2, delay: 0.2 }),
  ),
  glide: motion(
    2.4,
    swing('root', 'roll', 6),
    swing('body', 'roll', -7, { delay: 0.1 }),
    track('body', 'pitch', 14),
    track('head', 'pitch', -12),
    paired(track('legL', 'pitch', -26), track('legL', 'roll', 9), track('shinL', 'pitch', 30)),
    bothSides(0.5, ...arm(8, 18, [34, 60])),
    track('cape', 'pitch', 25),
  ),
  float: over(
    common.float,
    bothSides(
      0.3,
      ...arm([10, 30], [30, 14], [42, 24]),
      swing('legL', 'pitch', 12, { middle: -12 }),
      track('legL', 'roll', 8),
      swing('shinL', 'pitch', 12, { middle: 28, delay: 0.2 }),
    ),
    trailing(12),
    UPRIGHT_WINGS(2),
  ),
  climb: over(
    common.climb,
    bothSides(
      0.5,
      ...arm([150, 85], [10, 55], 12, { rate: 4 }),
      track('legL', 'pitch', [-10, -72], { rate: 4 }),
      track('shinL', 'pitch', [15, 85], { rate: 4 }),
    ),
    track('head', 'pitch', -16),
  ),
  jump: over(
    common.jump,
    paired(
      ...arm([0, -35, -45, 70, 50, 30, 25, 25, 35, 5], 18, [0, 0, 0, 45, 85, 95, 85, 55, 10, 0]),
      track('legL', 'pitch', [0, -35, -48, 6, -20, -48, -35, -8, -42, -8]),
      track('shinL', 'pitch', [0, 45, 62, 6, 50, 85, 55, 10, 55, 10]),
    ),
    track('body', 'pitch', [0, 16, 24, -6, -6, 0, 2, 2, 20, 4]),
    trailing(18),
  ),
  flip: over(
    common.flip,
    paired(
      ...arm([0, -35, -40, 140, 70, 60, 60, 40, 30, 0], 30, 15),
      track('legL', 'pitch', [0, -35, -45, 0, -90, -100, -70, -10, -40, 0]),
      track('shinL', 'pitch', [0, 45, 60, 5, 100, 110, 70, 10, 55, 0]),
    ),
  ),
  spin: over(
    common.spin,
    paired(...arm(10, 20, [64, 80])),
    track('legL', 'pitch', -50),
    track('legL', 'roll', 30),
    track('shinL', 'pitch', 100),
    track('head', 'pitch', -6),
    track('cape', 'pitch', 35),
    track('skirt', 'stretch', -0.3),
  ),
  roll: over(
    common.roll,
    paired(...arm(60, 60, -15), track('legL', 'pitch', -100), track('shinL', 'pitch', 100)),
    track('body', 'pitch', 28),
    track('head', 'pitch', 25),
  ),
  fall: over(
    common.fall,
    bothSides(0.5, ...arm([30, 120], 20, 0, { rate: 6 }), swing('legL', 'pitch', 25, { rate: 6 })),
    mouthing([0.8]),
  ),
  launch: over(common.launch, paired(...arm(10, 0, 105)), track('head', 'pitch', -16)),
  land: over(common.land, paired(...arm(10, 15, [55, 40], { rate: 4 }))),
} satisfies Motions;

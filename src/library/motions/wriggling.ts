import type { Motion, Motions, Track } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import common from './common.ts';
import { EXPRESSIONS } from './expressions.ts';
import { EYES_SHUT, motion, mouthing, onTheRight, over, paired, wagging } from './gestures.ts';

/** A wave that runs from nose to tail, `rate` times in a cycle. Legs, where there are any, scuttle. */
const undulating = (effort: number, rate = 1): Track[] => [
  swing('tail', 'yaw', 14 * effort, { rate, delay: 0.15 }),
  swing('tailTip', 'yaw', 22 * effort, { rate, delay: 0.35 }),
  swing('fluke', 'pitch', 12 * effort, { rate, delay: 0.15 }),
  swing('flukeTip', 'pitch', 22 * effort, { rate, delay: 0.35 }),
  swing('neck', 'roll', 7 * effort, { rate }),
  swing('head', 'roll', -6 * effort, { rate, delay: 0.1 }),
  ...paired(swing('armL', 'roll', 14 * effort, { rate, delay: 0.3 })),
];

const scuttling = (rate: number): Track[] =>
  (['creeperL', 'crawlerL'] as const).flatMap((bone, index) =>
    bothSides(
      0.5,
      swing(bone, 'yaw', 12, { rate, delay: index / 2 }),
      track(bone, 'roll', [0, 9, 0, 0], { rate, delay: index / 2 }),
    ),
  );

const crawl = (seconds: number): Motion =>
  motion(
    seconds,
    undulating(1.2),
    scuttling(2),
    swing('body', 'yaw', 5),
    swing('root', 'stretch', 0.03, { rate: 2 }),
  );

/** For bodies with no limbs to speak of, in water or out of it. */
export const WRIGGLING = {
  ...EXPRESSIONS,
  idle: over(EXPRESSIONS.idle, undulating(0.5, 2)),
  swim: motion(
    2.4,
    undulating(1, 2),
    scuttling(2),
    swing('body', 'yaw', -5, { rate: 2 }),
    swing('root', 'y', 0.035),
    swing('root', 'pitch', 4, { delay: 0.25 }),
    mouthing([0, 0.35], { rate: 2 }),
  ),
  walk: crawl(1),
  run: crawl(0.5),
  fly: over(common.fly, undulating(0.9, 2)),
  float: over(common.float, undulating(0.6, 2)),
  glide: over(common.glide, undulating(0.4)),
  climb: over(common.climb, undulating(1, 4), scuttling(8)),
  jump: over(common.jump, track('root', 'pitch', [0, 4, -12, -40, -22, 0, 22, 36, 8, 0]), undulating(1.3, 2)),
  flip: over(common.flip, undulating(1.3, 2)),
  dance: over(common.dance, undulating(1.6, 2), scuttling(2)),
  play: over(common.play, undulating(1.4, 2)),
  cheer: over(common.cheer, undulating(1.6, 2), mouthing([0.4, 0.9])),
  fight: over(common.fight, undulating(1.4, 2), mouthing([0.2, 1, 1, 0, 0, 0.2])),
  kick: over(
    common.kick,
    track('tail', 'yaw', [0, -30, -40, 50, 25, 0]),
    track('fluke', 'pitch', [0, -18, -24, 40, 20, 0]),
  ),
  wave: over(common.wave, onTheRight(swing('armL', 'roll', 24, { middle: 32 })), wagging(16)),
  clap: over(common.clap, paired(track('armL', 'yaw', [-55, -5]))),
  hug: over(common.hug, paired(track('armL', 'yaw', [-10, -60, -65, -60]))),
  sleep: motion(
    3.6,
    EYES_SHUT,
    track('root', 'roll', 14),
    track('neck', 'pitch', 45),
    track('head', 'pitch', -15),
    swing('root', 'scale', 0.02),
    undulating(0.2),
  ),
} satisfies Motions;

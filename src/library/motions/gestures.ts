import type { Motion, Track } from '../model.ts';
import { bothSides, swing, track } from '../modelling/index.ts';
import { RADIANS_PER_DEGREE } from '../modelling/placement.ts';

export type Keys = number | readonly number[];
type Timing = Pick<Track, 'rate' | 'delay'>;

const negated = (keys: Keys): Keys => (typeof keys === 'number' ? -keys : keys.map((key) => -key));

/** The same tracks on both sides of the body, in step. */
export const paired = (...left: Track[]): Track[] => bothSides(0, ...left);

/** The mirror image of a left limb's tracks, without the originals. */
export const onTheRight = (...left: Track[]): Track[] => paired(...left).slice(left.length);

/** The left arm, raised `forward`, bent at the `elbow` and spread `out`. The hand stays level, and so does what it holds. */
export const arm = (forward: Keys, elbow: Keys, out: Keys = 0, timing?: Timing): Track[] => [
  track('armL', 'pitch', negated(forward), timing),
  track('armL', 'roll', out, timing),
  track('forearmL', 'pitch', negated(elbow), timing),
  track('handL', 'pitch', forward, timing),
  track('handL', 'pitch', elbow, timing),
  track('handL', 'roll', negated(out), timing),
];

/** A leg's walk: planted and moving back at a steady pace for half the cycle, then bent and swung through. */
export const stepping = (
  [upper, lower]: readonly [string, string],
  sweep: number,
  bend: number,
  delay = 0,
): Track[] => [
  track(
    upper,
    'pitch',
    [-1, -0.5, 0, 0.5, 1, 0.45, -0.55, -1.1].map((key) => key * sweep),
    { delay },
  ),
  track(
    lower,
    'pitch',
    [0, 0, 0, 0, 0.1, 0.9, 1, 0.35].map((key) => key * bend),
    { delay },
  ),
];

/** The ground that `stepping` covers in a cycle, in leg lengths. */
export const strideOf = (sweep: number): number => 4 * Math.sin(sweep * RADIANS_PER_DEGREE);

export const HIND_LEG = ['legL', 'shinL'] as const;

/** Ears, tail, trunk and cape trailing a body that bounces `rate` times in a cycle. */
export const trailing = (amount: number, rate = 1): Track[] => [
  ...paired(swing('earL', 'roll', amount * 0.7, { rate, delay: 0.2 })),
  swing('tail', 'pitch', amount * 0.7, { rate, delay: 0.15 }),
  swing('tailTip', 'pitch', amount, { rate, delay: 0.32 }),
  swing('trunk', 'pitch', amount * 0.6, { rate, delay: 0.2 }),
  swing('cape', 'pitch', amount * 0.5, { rate, delay: 0.25, middle: amount }),
];

export const wagging = (amount: number, rate = 1): Track[] => [
  swing('tail', 'yaw', amount, { rate }),
  swing('tailTip', 'yaw', amount, { rate, delay: 0.2 }),
];

/** Wings that are spread at rest. They twist as they beat, so that their tips trail. */
export const flapping = (amount: number, rate = 1): Track[] =>
  paired(
    swing('wingL', 'roll', amount, { rate, middle: -amount * 0.25 }),
    swing('wingL', 'pitch', amount * 0.35, { rate, delay: 0.25 }),
    swing('wingL', 'yaw', amount * 0.3, { rate, delay: 0.1 }),
  );

/** `open` runs from 0 (shut) to 1 (a roar), whether the figure has a jaw or a drawn mouth. */
export const mouthing = (open: readonly number[], timing?: Timing): Track[] => [
  track(
    'jaw',
    'pitch',
    open.map((key) => key * 30),
    timing,
  ),
  track(
    'mouth',
    'scale',
    open.map((key) => key * 0.9),
    timing,
  ),
];

export const EYES_SHUT = paired(track('eyeL', 'scale', -1));
export const CHATTER = mouthing([0, 0.6, 0.1, 0.4, 0, 0.7, 0.2, 0], { rate: 2 });

export const motion = (seconds: number, ...tracks: (Track | readonly Track[])[]): Motion => ({
  seconds,
  tracks: tracks.flat(),
});

/** A motion with more tracks played over it. */
export const over = (base: Motion, ...tracks: (Track | readonly Track[])[]): Motion => ({
  ...base,
  tracks: [...base.tracks, ...tracks.flat()],
});

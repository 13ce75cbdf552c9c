import type { Channel, Track } from '../model.ts';

type Timing = Pick<Track, 'rate' | 'delay'>;

/** Eased keys, evenly spaced over the cycle. A single number holds a pose. */
export function track(
  bone: string,
  channel: Channel,
  keys: number | readonly number[],
  timing?: Timing,
): Track {
  return { bone, channel, keys: typeof keys === 'number' ? [keys] : keys, ...timing };
}

/** To and fro, `reach` either side of `middle`, starting at the top. */
export function swing(
  bone: string,
  channel: Channel,
  reach: number,
  { middle = 0, ...timing }: Timing & { middle?: number } = {},
): Track {
  return track(bone, channel, [middle + reach, middle - reach], timing);
}

/** A full, steady turn in each cycle. */
export function revolve(bone: string, channel: Channel, timing?: Timing, degrees = 360): Track {
  return { bone, channel, keys: [0, degrees], ramp: true, ...timing };
}

const FLIPS_IN_A_MIRROR: readonly Channel[] = ['yaw', 'roll', 'x'];

/** Tracks for bones that end in L, with mirror images for their R twins that trail by `lag` of a cycle. */
export function bothSides(lag: number, ...left: Track[]): Track[] {
  const right = left.map((original) => ({
    ...original,
    bone: original.bone.replace(/L$/, 'R'),
    keys: FLIPS_IN_A_MIRROR.includes(original.channel) ? original.keys.map((key) => -key) : original.keys,
    delay: (original.delay ?? 0) + lag,
  }));
  return [...left, ...right];
}

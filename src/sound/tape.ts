export const SAMPLE_RATE = 48_000;

/** Left and right, joined end to start: whatever runs past the end carries on at the beginning. */
export type Tape = readonly [left: Float32Array, right: Float32Array];

export const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

export const blankTape = (seconds: number): Tape => [
  new Float32Array(samplesIn(seconds)),
  new Float32Array(samplesIn(seconds)),
];

function overdub(channel: Float32Array, sound: Float32Array, start: number, gain: number): void {
  let at = ((start % channel.length) + channel.length) % channel.length;
  for (let index = 0; index < sound.length; index++) {
    channel[at]! += sound[index]! * gain;
    if (++at === channel.length) at = 0;
  }
}

/** Adds a sound at `start` seconds. `pan` is from -1 (left) to 1 (right). */
export function record(
  [left, right]: Tape,
  sound: Float32Array,
  start: number,
  gain: number,
  pan: number,
): void {
  const angle = ((pan + 1) * Math.PI) / 4;
  overdub(left, sound, samplesIn(start), gain * Math.cos(angle));
  overdub(right, sound, samplesIn(start), gain * Math.sin(angle));
}

const ECHOES = [
  [0.043, 0.18],
  [0.113, 0.15],
  [0.229, 0.13],
  [0.371, 0.09],
] as const;

/** Puts the music in a room: each side hears the other's reflections, at slightly different times. */
export function addEchoes([left, right]: Tape): void {
  const [dryLeft, dryRight] = [left.slice(), right.slice()];
  for (const [seconds, gain] of ECHOES) {
    overdub(left, dryRight, samplesIn(seconds), gain);
    overdub(right, dryLeft, samplesIn(seconds * 1.31), gain);
  }
}

const TARGET_RMS = 0.11;
const PEAK_CEILING = 0.85;

/** Brings every clip to one loudness, or as near as its peaks allow. */
export function level(tape: Tape): void {
  let energy = 0;
  let peak = 0;
  for (const channel of tape) {
    for (let index = 0; index < channel.length; index++) {
      energy += channel[index]! ** 2;
      peak = Math.max(peak, Math.abs(channel[index]!));
    }
  }
  const gain = Math.min(TARGET_RMS / Math.sqrt(energy / (2 * tape[0].length)), PEAK_CEILING / peak);
  for (const channel of tape) {
    for (let index = 0; index < channel.length; index++) channel[index]! *= gain;
  }
}

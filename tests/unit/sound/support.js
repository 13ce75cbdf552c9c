import { soundtrackOf } from '../../../src/sound/soundtrack.ts';
import { speechOf } from '../../../src/sound/speech.ts';

const CAMERA = { move: 'sway', framing: 'normal', angle: 'normal' };

export const shot = (world, more) => ({
  world,
  frames: 150,
  effects: [],
  figures: [],
  camera: CAMERA,
  ...more,
});

export const screenplay = (shots, seed = 7, cast = []) => ({
  seed,
  cast,
  shots,
  frames: shots.reduce((sum, { frames }) => sum + frames, 0),
});

export function leftOf(shots, seed, cast) {
  const clip = screenplay(shots, seed, cast);
  return soundtrackOf(clip, speechOf(clip)).channels[0];
}

export const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
export const distance = (a, b) => rms(a.map((sample, index) => sample - b[index]));

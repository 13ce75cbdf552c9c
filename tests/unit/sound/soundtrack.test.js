import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/screenplay/random.ts';
import { ambiencesOf, moodOf } from '../../../src/sound/mood.ts';
import { compose } from '../../../src/sound/score.ts';
import { soundtrackOf } from '../../../src/sound/soundtrack.ts';

const WORLDS = ['space', 'ocean', 'forest', 'city', 'desert', 'snow', 'lava', 'a world from next year'];
const CAMERA = { move: 'sway', framing: 'normal', angle: 'normal' };

const shot = (world, more) => ({ world, frames: 150, effects: [], figures: [], camera: CAMERA, ...more });

const screenplay = (shots, seed = 7) => ({
  seed,
  shots,
  frames: shots.reduce((sum, { frames }) => sum + frames, 0),
});

const leftOf = (shots, seed) => soundtrackOf(screenplay(shots, seed)).channels[0];
const rms = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const distance = (a, b) => rms(a.map((sample, index) => sample - b[index]));

describe('soundtrackOf', () => {
  it('is 48 kHz stereo, exactly as long as the clip', () => {
    const { sampleRate, channels } = soundtrackOf(screenplay([shot('space', { frames: 135 }), shot('city')]));
    expect(sampleRate).toBe(48_000);
    expect(channels.map(({ length }) => length)).toEqual([285 * 1600, 285 * 1600]);
    expect(distance(...channels)).toBeGreaterThan(0.01);
  });

  it('is the same for the same seed, and different for another', () => {
    const first = leftOf([shot('ocean')], 1);
    expect(distance(first, leftOf([shot('ocean')], 1))).toBe(0);
    expect(distance(first, leftOf([shot('ocean')], 2))).toBeGreaterThan(0.05);
  });

  it('differs from world to world', () => {
    const tracks = WORLDS.map((world) => leftOf([shot(world)]));
    tracks.slice(1).forEach((track, index) => expect(distance(track, tracks[index])).toBeGreaterThan(0.05));
  });

  it.each(WORLDS)('is at an even level in %s, with no gap or click at the seam', (world) => {
    for (const channel of soundtrackOf(screenplay([shot(world)])).channels) {
      expect(rms(channel)).toBeGreaterThan(0.08);
      expect(rms(channel)).toBeLessThan(0.13);
      expect(peak(channel)).toBeLessThan(0.9);
      const before = channel.subarray(-2400);
      const steps = before.subarray(1).map((sample, index) => sample - before[index]);
      expect(rms(before)).toBeGreaterThan(0.01);
      expect(Math.abs(channel[0] - channel.at(-1))).toBeLessThanOrEqual(peak(steps));
    }
  });
});

describe('the score', () => {
  it('stays in key and starts every note within its shot', () => {
    const clips = [fc.constantFrom(...WORLDS), fc.integer({ min: 4, max: 8 }), fc.nat()];
    const inKey = fc.property(...clips, (world, seconds, seed) => {
      const mood = moodOf(shot(world));
      return compose(mood, seconds, 60, new Random(seed)).every(
        ({ pitch, start }) => mood.scale.includes(pitch % 12) && start >= 0 && start < seconds,
      );
    });
    fc.assert(inKey, { seed: 1 });
  });

  it('brings in drums for a dance', () => {
    expect(moodOf(shot('snow')).drums).toBe(false);
    expect(moodOf(shot('snow', { figures: [{ action: 'dance' }] })).drums).toBe(true);
  });

  it('takes its ambience from the place and the weather', () => {
    expect(ambiencesOf(shot('space'))).toEqual([]);
    expect(ambiencesOf(shot('ocean', { weather: 'storm' }))).toEqual(['waves', 'rain', 'rumble']);
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/screenplay/random.ts';
import { ambiencesOf, moodOf } from '../../../src/sound/mood.ts';
import { compose, phrasesIn } from '../../../src/sound/score.ts';
import { soundtrackOf } from '../../../src/sound/soundtrack.ts';
import { distance, leftOf, peak, rms, screenplay, shot } from './support.js';

const WORLDS = ['space', 'ocean', 'forest', 'city', 'desert', 'snow', 'lava', 'a world from next year'];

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

  it.each([2, 13, 47, 120])('keeps near its pace in a shot of %i seconds', (seconds) => {
    const mood = moodOf(shot('forest'));
    const phrase = seconds / phrasesIn(seconds, mood);
    const halfBeats = compose(mood, phrase, 60, new Random(1)).filter(({ pan }) => Math.abs(pan) === 0.5);
    const beatsPerMinute = (halfBeats.length / 2 / phrase) * 60;
    expect(Math.abs(Math.log2(beatsPerMinute / mood.beatsPerMinute))).toBeLessThan(0.35);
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

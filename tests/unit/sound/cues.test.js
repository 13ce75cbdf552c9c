import { describe, expect, it } from 'vitest';
import { FEELINGS } from '../../../src/screenplay/terms.ts';
import { babble } from '../../../src/sound/babble.ts';
import { SOUND_EFFECTS, soundOfEffect } from '../../../src/sound/effects.ts';
import { SAMPLE_RATE, samplesIn } from '../../../src/sound/tape.ts';
import { castVoices } from '../../../src/sound/voices.ts';
import { leftOf, peak, rms, screenplay, shot } from './support.js';

const between = (samples, from, to) => samples.subarray(samplesIn(from), samplesIn(to));
const dot = (a, b) => a.reduce((sum, sample, index) => sum + sample * b[index], 0);
const speech = (more) => ({
  as: 'speech',
  text: 'Is anybody home today',
  from: 1,
  to: 4,
  figure: 0,
  ...more,
});

/** The pitch of the loudest moment, by autocorrelation. */
function hertzOf(sound) {
  const loudest = peak(sound);
  const start = Math.max(0, sound.findIndex((sample) => Math.abs(sample) === loudest) - 700);
  const likeness = (lag) => dot(sound.subarray(start, start + 1400), sound.subarray(start + lag));
  const lags = Array.from({ length: 500 }, (_, index) => 60 + index).map((lag) => [lag, likeness(lag)]);
  return SAMPLE_RATE / lags.sort(([, a], [, b]) => b - a)[0][0];
}

describe('sound effects', () => {
  it.each(SOUND_EFFECTS)('%s is heard at once, and ends in silence', (effect) => {
    const sound = soundOfEffect(effect);
    expect(peak(between(sound, 0, 0.15))).toBeGreaterThan(0.05);
    expect(peak(sound)).toBeLessThan(0.85);
    expect(peak(sound.subarray(-20))).toBeLessThan(0.01);
  });

  it('fall on their beat in any shot, and a heap of them does not clip', () => {
    const sounds = SOUND_EFFECTS.map((effect) => ({ at: 1.5, effect }));
    const quiet = leftOf([shot('space'), shot('city')]);
    const loud = leftOf([shot('space'), shot('city', { sounds })]);
    const first = loud.findIndex((sample, index) => Math.abs(sample - quiet[index]) > 0.001);
    expect(first / SAMPLE_RATE).toBeCloseTo(6.5, 2);
    expect(peak(loud)).toBeLessThan(1);
  });
});

describe('voices', () => {
  const voicesOf = (sizes) => {
    const cast = sizes.map((_, role) => ({ id: `member ${role}`, thing: 'cat' }));
    const figures = sizes.map((_, role) => ({ role }));
    const lines = sizes.map((metres, figure) => speech({ metres, figure }));
    const voices = castVoices(screenplay([shot('park', { figures, lines })], 7, cast));
    return cast.map(({ id }) => voices.get(`${id}/0`));
  };

  it('are deeper for bigger speakers', () => {
    const [mouse, man, elephant] = voicesOf([0.1, 1.8, 6]).map((voice) => hertzOf(babble(speech(), voice)));
    expect(mouse).toBeGreaterThan(man * 2);
    expect(man).toBeGreaterThan(elephant * 1.2);
  });

  it('differ between speakers of one size', () => {
    const [low, middle, high] = voicesOf([1, 1, 1]).map(({ hertz }) => hertz);
    expect(Math.min(middle / low, high / middle)).toBeGreaterThan(1.15);
  });

  it('change with each mood: higher when scared than when sad', () => {
    const [voice] = voicesOf([1]);
    const sounds = Object.fromEntries(FEELINGS.map((feels) => [feels, babble(speech({ feels }), voice)]));
    expect(new Set(Object.values(sounds).map(rms)).size).toBe(FEELINGS.length);
    expect(hertzOf(sounds.scared)).toBeGreaterThan(hertzOf(sounds.sad) * 1.2);
  });

  it.each(['', '?', '你好，世界', '🎉', 'a'.repeat(280)])('can say odd text %# in any time', (text) => {
    for (const to of [1, 1.2501, 4]) {
      expect(babble(speech({ text, to }), voicesOf([1])[0]).every(Number.isFinite)).toBe(true);
    }
  });

  it('are louder than the music, which ducks under them and comes back', () => {
    const withLines = (lines) =>
      leftOf([shot('park', { figures: [{ role: 0 }], lines })], 7, [{ thing: 'cat' }]);
    const [music, mixed] = [withLines([speech({ as: 'thought' })]), withLines([speech()])];
    const [under, heard] = [between(music, 1, 2.4), between(mixed, 1, 2.4)];
    const musicGain = dot(heard, under) / dot(under, under);
    expect(musicGain).toBeGreaterThan(0.15);
    expect(musicGain).toBeLessThan(0.45);
    expect(rms(heard)).toBeGreaterThan(rms(under) * musicGain * 2.5);
    expect(between(mixed, 3, 3.1)).toEqual(between(music, 3, 3.1));
  });
});

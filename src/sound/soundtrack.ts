import type { Screenplay } from '../screenplay/screenplay.ts';
import { scheduleOf, secondsOf } from '../screenplay/timing.ts';
import { soundOfEffect } from './effects.ts';
import { recordMusic } from './music.ts';
import type { Utterance } from './speech.ts';
import { blankTape, duck, level, limit, record, SAMPLE_RATE, type Tape } from './tape.ts';

export interface Soundtrack {
  sampleRate: number;
  /** Left and right, each exactly as long as the clip. */
  channels: Float32Array[];
}

function recordEffects(tape: Tape, screenplay: Screenplay): void {
  const made: Partial<Record<string, Float32Array>> = {};
  for (const { shot, start } of scheduleOf(screenplay.shots)) {
    // A crowd that lands together makes one thud.
    const sounds = new Map(shot.sounds?.map((sound) => [`${sound.effect} ${sound.at.toFixed(2)}`, sound]));
    for (const { at, effect } of sounds.values())
      record(tape, (made[effect] ??= soundOfEffect(effect)), start + at, 1, 0);
  }
}

/** A clip's music, ambience and effects, mixed with its speech. It is a pure function, and loops without a seam. */
export function soundtrackOf(screenplay: Screenplay, speech: Utterance[] = []): Soundtrack {
  const tape = blankTape(secondsOf(screenplay));
  recordMusic(tape, screenplay);
  level(tape);
  duck(tape, speech);
  for (const { from, sound } of speech) record(tape, sound, from, 1, 0);
  recordEffects(tape, screenplay);
  limit(tape);
  return { sampleRate: SAMPLE_RATE, channels: [...tape] };
}

import type { Screenplay } from '../screenplay/screenplay.ts';
import { scheduleOf, secondsOf } from '../screenplay/timing.ts';
import { soundOfEffect } from './effects.ts';
import { recordMusic } from './music.ts';
import { blankTape, level, limit, record, SAMPLE_RATE, type Tape } from './tape.ts';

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

/** A clip's music, ambience, voices and effects. It is a pure function of the screenplay, and loops without a seam. */
export async function soundtrackOf(screenplay: Screenplay): Promise<Soundtrack> {
  const tape = blankTape(secondsOf(screenplay));
  recordMusic(tape, screenplay);
  level(tape);
  if (screenplay.shots.some(({ lines }) => lines?.some(({ as }) => as === 'speech')))
    (await import('./speech.ts')).recordSpeech(tape, screenplay);
  recordEffects(tape, screenplay);
  limit(tape);
  return { sampleRate: SAMPLE_RATE, channels: [...tape] };
}

import type { Span } from '../screenplay/cues.ts';
import type { Screenplay } from '../screenplay/screenplay.ts';
import { speakingSeconds } from '../screenplay/speech.ts';
import { scheduleOf, secondsOf } from '../screenplay/timing.ts';
import { babble } from './babble.ts';
import { soundOfEffect } from './effects.ts';
import { recordMusic } from './music.ts';
import { blankTape, duck, level, limit, record, SAMPLE_RATE, type Tape } from './tape.ts';
import { castVoices, speakerOf } from './voices.ts';

export interface Soundtrack {
  sampleRate: number;
  /** Left and right, each exactly as long as the clip. */
  channels: Float32Array[];
}

function recordSpeech(tape: Tape, screenplay: Screenplay): void {
  const voices = castVoices(screenplay);
  const speeches = scheduleOf(screenplay.shots).flatMap(({ shot, start }) =>
    (shot.lines ?? [])
      .filter(({ as }) => as === 'speech')
      .map((line) => ({
        line,
        at: start + line.from,
        voice: voices.get(speakerOf(screenplay, shot, line))!,
      })),
  );
  duck(
    tape,
    speeches.map(({ line, at }): Span => ({ from: at, to: at + speakingSeconds(line) })),
  );
  for (const { line, at, voice } of speeches) record(tape, babble(line, voice), at, 1, 0);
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
export function soundtrackOf(screenplay: Screenplay): Soundtrack {
  const tape = blankTape(secondsOf(screenplay));
  recordMusic(tape, screenplay);
  level(tape);
  recordSpeech(tape, screenplay);
  recordEffects(tape, screenplay);
  limit(tape);
  return { sampleRate: SAMPLE_RATE, channels: [...tape] };
}

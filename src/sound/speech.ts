import type { Span } from '../screenplay/cues.ts';
import type { Screenplay } from '../screenplay/screenplay.ts';
import { speakingSeconds } from '../screenplay/speech.ts';
import { scheduleOf } from '../screenplay/timing.ts';
import { babble } from './babble.ts';
import { castVoices, speakerOf } from './voices.ts';

/** One line, said aloud. Its times are from the start of the clip. */
export interface Utterance extends Span {
  sound: Float32Array;
}

/** Every line of a clip that is said aloud, each in its speaker's voice. */
export function speechOf(screenplay: Screenplay): Utterance[] {
  const voices = castVoices(screenplay);
  return scheduleOf(screenplay.shots).flatMap(({ shot, start }) =>
    (shot.lines ?? [])
      .filter(({ as }) => as === 'speech')
      .map((line) => ({
        from: start + line.from,
        to: start + line.from + speakingSeconds(line),
        sound: babble(line, voices.get(speakerOf(screenplay, shot, line))!),
      })),
  );
}

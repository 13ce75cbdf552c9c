import type { Span } from '../screenplay/cues.ts';
import type { Screenplay } from '../screenplay/screenplay.ts';
import { speakingSeconds } from '../screenplay/speech.ts';
import { scheduleOf } from '../screenplay/timing.ts';
import { babble } from './babble.ts';
import { duck, record, type Tape } from './tape.ts';
import { castVoices, speakerOf } from './voices.ts';

export function recordSpeech(tape: Tape, screenplay: Screenplay): void {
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

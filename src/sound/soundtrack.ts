import { Random } from '../screenplay/random.ts';
import type { Screenplay } from '../screenplay/screenplay.ts';
import { secondsOf } from '../screenplay/timing.ts';
import { recordAmbience } from './ambience.ts';
import { soundOf } from './instruments.ts';
import { ambiencesOf, moodOf } from './mood.ts';
import { compose } from './score.ts';
import { addEchoes, blankTape, level, record, SAMPLE_RATE } from './tape.ts';

export interface Soundtrack {
  sampleRate: number;
  /** Left and right, each exactly as long as the clip. */
  channels: Float32Array[];
}

/** The lowest key, as a MIDI note: the G below middle C. */
const LOWEST_TONIC = 55;

/** A clip's music and ambience. It is a pure function of the screenplay, and loops without a seam. */
export function soundtrackOf(screenplay: Screenplay): Soundtrack {
  const { seed, shots } = screenplay;
  const tape = blankTape(secondsOf(screenplay));
  // A story stays in one key, so that a shot's last notes can ring on into the next.
  const tonic = LOWEST_TONIC + new Random(seed, 'key').below(7);
  let start = 0;
  shots.forEach((shot, index) => {
    const seconds = secondsOf(shot);
    const random = new Random(seed, `music/${index}/${shot.world}`);
    for (const note of compose(moodOf(shot), seconds, tonic, random)) {
      record(tape, soundOf(note), start + note.start, note.gain, note.pan);
    }
    for (const ambience of ambiencesOf(shot)) recordAmbience(tape, ambience, start, seconds, random);
    start += seconds;
  });
  addEchoes(tape);
  level(tape);
  return { sampleRate: SAMPLE_RATE, channels: [...tape] };
}

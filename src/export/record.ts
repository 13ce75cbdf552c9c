import { transfer } from 'comlink';
import type { Frame } from '../projector/stills.ts';
import type { Remote } from '../projector/thread.ts';
import type { Screenplay } from '../screenplay/screenplay.ts';
import type { Utterance } from '../sound/speech.ts';
import type { Codec } from './encoders/codecs.ts';
import type { Encoder } from './encoders/encoder.ts';
import type { ExportOptions } from './options.ts';
import { acceptsDrafts, discard, isDraft, type Picture } from './picture.ts';
import type { Plan } from './plan.ts';

/** Frames being drawn while one is encoded. It is also all the frames that are ever held. */
const FRAMES_AHEAD = 2;
/** An encoder that takes this long over one step has hung. */
const STALL_MS = 120_000;

/** The encoder's fault, so another may do better. */
export class EncodingFailure extends Error {}

interface Recording extends Pick<ExportOptions, 'signal' | 'onProgress'> {
  plan: Plan;
  codec: Codec;
  screenplay: Screenplay;
  speech: Utterance[];
  encoder: Remote<Encoder>;
  draw: (frame: Frame) => Promise<Picture>;
}

/** Waits for a step of the encoder's, unless that hangs or the export is cancelled. */
function encoding<Result>(step: Result | Promise<Result>, signal?: AbortSignal): Promise<Result> {
  const done = new AbortController();
  return new Promise<Result>((resolve, reject) => {
    const cancel = (): void => reject(signal!.reason as Error);
    const stall = setTimeout(() => reject(new EncodingFailure('the encoder stopped answering')), STALL_MS);
    done.signal.onabort = () => clearTimeout(stall);
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel, { signal: done.signal });
    Promise.resolve(step).then(resolve, (error: Error) => reject(new EncodingFailure(error.message)));
  }).finally(() => done.abort());
}

/** Passes each frame from the stage to the encoder. No timer or display paces it, so a hidden tab is no slower. */
export async function record(recording: Recording): Promise<Blob> {
  const { plan, codec, screenplay, speech, encoder, draw, signal, onProgress } = recording;
  const { width, height, plain, frames, fps } = plan;
  const draft = acceptsDrafts(plan);
  const drawing: Promise<Picture>[] = [];
  let requested = 0;
  const drawAhead = (): void => {
    while (requested < frames && drawing.length < FRAMES_AHEAD) {
      const picture = draw({ width, height, plain, draft, tier: plan.quality, time: requested++ / fps });
      // A failure is dealt with when its frame's turn comes.
      picture.catch(() => {});
      drawing.push(picture);
    }
  };
  try {
    drawAhead();
    await encoding(encoder.begin(plan, codec, screenplay, speech), signal);
    for (let index = 0; index < frames; index++) {
      onProgress?.(index / frames);
      const picture = await drawing.shift()!;
      drawAhead();
      const sent = transfer(picture, [isDraft(picture) ? picture.data.buffer : picture]);
      await encoding(encoder.add(sent, index), signal);
    }
    const file = await encoding(encoder.finish(), signal);
    onProgress?.(1);
    return file;
  } finally {
    for (const unused of drawing) unused.then(discard).catch(() => {});
  }
}

import { startThread } from '../projector/thread.ts';
import { FlicksError } from '../screenplay/error.ts';
import type { Screenplay } from '../screenplay/screenplay.ts';
import type { Utterance } from '../sound/speech.ts';
import type { create } from './voice-booth.ts';
import source from './voice-booth.ts?thread';

/** A clip's speech, for its soundtrack. The voices are fetched only if somebody speaks. */
export async function synthesiseSpeech(screenplay: Screenplay): Promise<Utterance[]> {
  if (!screenplay.shots.some(({ lines }) => lines?.some(({ as }) => as === 'speech'))) return [];
  const thread = await startThread<ReturnType<typeof create>>(source).catch((cause: unknown) => {
    const message = 'The voices could not be loaded. Check the connection and try again.';
    throw new FlicksError('load-failed', message, { cause });
  });
  try {
    return await thread.service.speechOf(screenplay);
  } finally {
    thread.stop();
  }
}

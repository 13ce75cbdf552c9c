import { transfer } from 'comlink';
import { offer } from '../../../projector/offer.ts';
import type { Screenplay } from '../../../screenplay/screenplay.ts';
import { soundtrackOf } from '../../../sound/soundtrack.ts';
import type { Utterance } from '../../../sound/speech.ts';

/** Synthesises soundtracks away from the page's thread. */
export const create = offer(() => ({
  compose(screenplay: Screenplay, speech: Utterance[]) {
    const soundtrack = soundtrackOf(screenplay, speech);
    return transfer(soundtrack, [...new Set(soundtrack.channels.map(({ buffer }) => buffer))]);
  },
}));

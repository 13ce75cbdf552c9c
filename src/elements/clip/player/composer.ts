import { transfer } from 'comlink';
import { offer } from '../../../projector/offer.ts';
import type { Screenplay } from '../../../screenplay/screenplay.ts';
import { soundtrackOf } from '../../../sound/soundtrack.ts';

/** Synthesises soundtracks away from the page's thread. */
export const create = offer(() => ({
  compose(screenplay: Screenplay) {
    const soundtrack = soundtrackOf(screenplay);
    return transfer(soundtrack, [...new Set(soundtrack.channels.map(({ buffer }) => buffer))]);
  },
}));

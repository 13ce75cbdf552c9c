import { offer } from '../projector/offer.ts';
import { speechOf } from '../sound/speech.ts';

/** Synthesises voices away from the page's thread. */
export const create = offer(() => ({ speechOf }));

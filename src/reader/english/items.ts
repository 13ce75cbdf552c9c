import type { Item } from '../draft/account.ts';
import type { Tagged } from './grammar/tag.ts';
import { thingOf } from './things.ts';

/** Nouns that only hold a sentence together, or speak of the picture. */
const FRAMING = /^(medium|writing|amount|floor|backdrop|foreground|vague)$/;

/** Whether a word asks for something that the viewer would miss. */
function asks(term: Tagged): boolean {
  const { is, filler, kind, helper } = term;
  if (is === 'quote' || is === 'camera') return true;
  // A credit or a named style.
  if (is === 'adverb') return Boolean(term.pieces) && !filler;
  if (term.link === 'named') return false;
  if (is === 'particle') return !term.direction;
  if (is === 'verb') return !helper || Boolean(term.verb) || helper === 'knows';
  if (is !== 'noun' && is !== 'adjective') return false;
  return !FRAMING.test(kind ?? '') && (!filler || Boolean(is === 'noun' && thingOf(term)));
}

/** A term as the account of skipped words sees it. */
export const itemOf = (term: Tagged): Item => ({
  start: term.start,
  end: term.end,
  does: asks(term) ? 'asks' : term.is === 'joint' ? 'parts' : 'joins',
});

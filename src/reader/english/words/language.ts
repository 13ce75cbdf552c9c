import { FOREIGN_WORDS } from '../../../library/vocabulary/foreign.ts';
import type { Term } from './terms.ts';

const lengthOf = (terms: Term[]): number => terms.reduce((total, { start, end }) => total + end - start, 0);

/** Much of it is in another script, or it has another language's small words and strange ones beside them. */
export function isForeign(terms: readonly Term[]): boolean {
  const words = terms.filter(({ text }) => /^\p{L}/u.test(text));
  if (lengthOf(words.filter(({ text }) => !/^[a-z]/.test(text))) > lengthOf(words) * 0.4) return true;
  const others = words.filter(({ text }) => !FOREIGN_WORDS.has(text));
  const theirs = words.length - others.length;
  const ours = others.filter(
    ({ text, determiner, link, joint, auxiliary }) =>
      text.length > 1 && (determiner ?? link ?? joint ?? auxiliary),
  ).length;
  const signs = theirs + others.filter((term) => term.strange).length;
  if (signs < 2) return false;
  return theirs > ours
    ? signs >= words.length * (ours === 0 && theirs > 1 ? 0.4 : 0.5)
    : ours === 0 && signs > (words.length * 2) / 3;
}

/** In another language "chat" and "pain" are not what they seem: only emoji and long, shared words are kept. */
export const isTrustedAbroad = ({ thing, place, base, text, start }: Term, prompt: string): boolean =>
  Boolean(thing ?? place) &&
  ((text.length > 4 && base === (thing ?? place)) || !/[a-z]/i.test(prompt[start]!));

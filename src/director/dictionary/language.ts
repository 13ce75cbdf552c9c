import { FOREIGN_WORDS } from '../../library/vocabulary/rare/foreign.ts';
import type { Term } from '../read/terms.ts';

const lengthOf = (terms: Term[]): number => terms.reduce((total, { text }) => total + text.length, 0);

/** Much of it is in another script, or it has another language's small words and strange ones beside them. */
export function isForeign(terms: readonly Term[]): boolean {
  const words = terms.filter(({ text }) => /^\p{L}/u.test(text));
  if (lengthOf(words.filter(({ text }) => !/^[a-z]/.test(text))) > lengthOf(words) * 0.4) return true;
  const others = words.filter(({ text }) => !FOREIGN_WORDS.has(text));
  const theirs = words.length - others.length;
  const ours = others.filter(
    ({ text, grammar, relation }) => text.length > 1 && (grammar ?? relation),
  ).length;
  const signs = theirs + others.filter((term) => term.strange).length;
  if (signs < 2) return false;
  return theirs > ours ? signs >= words.length / 2 : ours === 0 && signs > (words.length * 2) / 3;
}

/** In another language "chat" and "pain" are not what they seem: only emoji and long, shared words are kept. */
export const isTrustedAbroad = ({ thing, place, text, start }: Term, prompt: string): boolean =>
  Boolean(thing ?? place) && (text.length > 4 || !/[a-z]/i.test(prompt[start]!));

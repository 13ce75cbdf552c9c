import type { Term } from '../words/terms.ts';

export const CHANGES = /^(chang|turn|transform|shift|transition|fad|go|went|morph)(e|es|s|ed)?$/;
export const MOST_WORDS = 24;

/** Whether a passage has the two words that every makeover does. Only then is the code that reads one fetched. */
export function mayBeMakeover(terms: readonly Term[]): boolean {
  const words = terms.slice(0, MOST_WORDS).flatMap(({ text }) => text.split(' '));
  const at = words.findIndex((word) => CHANGES.test(word));
  return at >= 0 && words.slice(at).some((word) => word === 'from' || word === 'into');
}

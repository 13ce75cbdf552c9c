import { isOneOf } from '../one-of.ts';
import { describes } from './classify.ts';
import {
  asks,
  grammarOf,
  headOf,
  isNounPhrase,
  termsIn,
  wordIn,
  type Depth,
  type Phrase,
} from './phrases.ts';

const isLink = (phrase?: Phrase): boolean => phrase?.is === 'verb' || grammarOf(phrase) === 'be';

/** Marks what is said to be "in the background" or "in the foreground", before or after it is named. */
export function markDepths(phrases: readonly Phrase[]): void {
  phrases.forEach((phrase, at) => {
    const depth = headOf(phrase)?.kind;
    const isWhere =
      isOneOf(wordIn(phrases[at - 1])?.relation, ['in', 'on']) && !termsIn(phrase).some(describes);
    if (!isWhere || !isOneOf(depth, ['backdrop', 'foreground'])) return;
    let before = at - 2;
    while (isLink(phrases[before])) before--;
    const placed = isNounPhrase(phrases[before]) ? phrases[before] : phrases.slice(at, at + 5).find(asks);
    if (asks(placed)) placed.depth = depth as Depth;
  });
}

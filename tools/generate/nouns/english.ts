import type { Speller } from '../../../src/director/dictionary/speller.ts';
import { filterOf } from '../../../src/director/dictionary/word-filter.ts';
import { basesOf } from '../../../src/director/inflection.ts';
import type { Sources } from './table.ts';

/** Rarer words than this are left out unless they could be taken for a typo. */
const COMMON = 2;
/** Words that WordNet lacks (pronouns, names, "went") must be this common. */
const COMMON_OUTSIDE_WORDNET = 150;

/** The common words of English, and every rare one that the speller would otherwise "correct". */
export function englishFilter({ lemmas, frequencies }: Sources, speller: Speller): string {
  const isLemma = (word: string): boolean => lemmas.has(word);
  const words = [...new Set([...lemmas.keys(), ...frequencies.keys()])].filter((word) =>
    /^[a-z]+$/.test(word),
  );
  const needed = words.filter((word) => {
    const frequency = frequencies.get(word) ?? 0;
    if (isLemma(word))
      return frequency >= COMMON || ['', 's', 'ing'].some((ending) => speller.correct(word + ending));
    return (
      !basesOf(word).some(isLemma) &&
      frequency >= (speller.correct(word) ? COMMON * 4 : COMMON_OUTSIDE_WORDNET)
    );
  });
  return filterOf(new Set(needed));
}

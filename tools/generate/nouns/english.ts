import { listed } from '../../../src/library/vocabulary/lists.ts';
import type { Guesses } from '../../../src/reader/english/words/guesses.ts';
import { guessable, Speller } from '../../../src/reader/english/words/speller.ts';
import { basesOf } from '../../../src/reader/english/words/inflection.ts';
import type { Lexicon } from '../../../src/reader/english/words/lexicon.ts';
import type { Sources } from './sources.ts';

/** Rarer words than this are left out unless they could be taken for a typo. */
const COMMON = 8;
/** Words that WordNet lacks (pronouns, names, "went") must be this common. */
const COMMON_OUTSIDE_WORDNET = 150;

function correctorOf({ words, rare, things }: Guesses): (typed: string) => string | undefined {
  const speller = new Speller();
  speller.learnSpellings(words, rare);
  speller.learnSounds(things);
  return (typed) => {
    const word = guessable(typed);
    return word && (speller.byEye(word) ?? speller.byEar(word));
  };
}

/** The common words of English that the vocabulary lacks, and every rare one that the speller would otherwise "correct". */
export function otherEnglish({ lemmas, frequencies }: Sources, guesses: Guesses, known: Lexicon): string {
  const correct = correctorOf(guesses);
  const isLemma = (word: string): boolean => lemmas.has(word);
  const words = [...new Set([...lemmas.keys(), ...frequencies.keys()])].filter(
    (word) => /^[a-z]+$/.test(word) && !known.phrases.has(word),
  );
  const needed = words.filter((word) => {
    const frequency = frequencies.get(word) ?? 0;
    if (isLemma(word))
      return frequency >= COMMON || ['', 's', 'ing'].some((ending) => correct(word + ending));
    return !basesOf(word).some(isLemma) && frequency >= (correct(word) ? COMMON * 4 : COMMON_OUTSIDE_WORDNET);
  });
  return listed(needed.sort());
}

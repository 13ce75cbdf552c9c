import type { Category } from '../../../src/library/model.ts';
import type { Lexicon } from '../../../src/reader/english/words/lexicon.ts';
import type { Lemma } from './wordnet.ts';

export interface Sources {
  lemmas: ReadonlyMap<string, Lemma>;
  /** How often each word is said in 51 million words of film subtitles. */
  frequencies: ReadonlyMap<string, number>;
  /** The words that are mostly written with a capital there. */
  names: ReadonlySet<string>;
  /** Everything that has a meaning without WordNet. */
  known: Lexicon;
  categories: Readonly<Record<string, Category>>;
}

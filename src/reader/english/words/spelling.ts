import { FOREIGN_WORDS } from '../../../library/vocabulary/foreign.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { Book } from './book.ts';
import { isListed } from './dictionary.ts';
import { basesOf } from './inflection.ts';
import { SOUNDS, SPELLINGS } from './pages/spelling.pages.ts';
import { guessable, soundOf, Speller, TELLING } from './speller.ts';
import type { Term } from './terms.ts';

export { isForeign, isTrustedAbroad } from './language.ts';

const LATIN = /^[a-z]+$/;

/** Text with more strange words than this is not English with slips in it. */
const MOST_TYPOS = 100;

const speller = new Speller();
const spellings = new Book(SPELLINGS, ({ words, rare }) =>
  speller.learnSpellings(listOf(words), listOf(rare)),
);
const sounds = new Book(SOUNDS, (things) => speller.learnSounds(listOf(things)));

async function correct(typed: string): Promise<string | undefined> {
  const word = LATIN.test(typed) && !FOREIGN_WORDS.has(typed) ? guessable(typed) : undefined;
  if (!word) return undefined;
  // "Fone" is under P.
  await spellings.open([word[0]!, word.replace('f', 'ph')[0]!]);
  const seen = speller.byEye(word);
  if (seen ?? word.length < TELLING) return seen;
  await sounds.open([soundOf(word)[0]!]);
  return speller.byEar(word);
}

/** Almost any word can take a "y", but "monky" is not "like a monk". */
const lacksAnE = async (word: string): Promise<boolean> =>
  word.endsWith('y') && (await correct(word)) === word.replace(/y$/, 'ey');

const isEnglish = async (word: string): Promise<boolean> =>
  LATIN.test(word) &&
  (isListed(word) || ([...basesOf(word), word.replace(/ly$/, '')].some(isListed) && !(await lacksAnE(word))));

/** A name keeps its spelling: "named Whiskas", "Huang Fei", "and Bobo runs". */
function isName({ capital }: Term, at: number, terms: readonly Term[]): boolean {
  const [before, after] = [terms[at - 1], terms[at + 1]];
  const isAmongLowerCase =
    before !== undefined && !before.capital && !before.determiner && before.joint !== 'stop';
  return (
    before?.link === 'named' ||
    Boolean(capital && !after?.thing && (isAmongLowerCase || (after?.capital && !after.known)))
  );
}

/** The words that the vocabulary lacks and that are not English either, each with its correction if it has one. */
export async function strangersIn(terms: readonly Term[]): Promise<Map<string, string | undefined>> {
  const unknown = [...new Set(terms.filter((term) => !term.known).map((term) => term.text))];
  const names = new Set(terms.filter(isName).map((term) => term.text));
  const areEnglish = await Promise.all(unknown.map(isEnglish));
  const corrections = unknown
    .filter((_, at) => !areEnglish[at])
    .map(
      async (word, at) =>
        [word, at < MOST_TYPOS && !names.has(word) ? await correct(word) : undefined] as const,
    );
  return new Map(await Promise.all(corrections));
}

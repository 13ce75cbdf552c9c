import { ENGLISH_FILTER } from '../../library/generated/english.ts';
import { LONG_TAIL } from '../../library/generated/long-tail.ts';
import { CORE } from '../../library/vocabulary/core.ts';
import { FOREIGN_WORDS } from '../../library/vocabulary/rare/foreign.ts';
import { RARE } from '../../library/vocabulary/rare/rare.ts';
import { basesOf } from '../inflection.ts';
import { Lexicon } from '../read/lexicon.ts';
import type { Word } from '../read/scan.ts';
import { termsOf, type Term } from '../read/terms.ts';
import type { Understanding } from '../read/understand.ts';
import { spellOutEmoji } from './emoji.ts';
import { Speller } from './speller.ts';
import { filterHas } from './word-filter.ts';

const lexicon = new Lexicon([...CORE, ...RARE, LONG_TAIL]);
let speller: Speller | undefined;

const LATIN = /^[a-z][a-z\d]*$/;

const isEnglish = (word: string): boolean =>
  LATIN.test(word) &&
  [...basesOf(word), word.replace(/ly$/, '')].some((base) => filterHas(ENGLISH_FILTER, base));

/** Most of its letters are in another script, or it has another language's small words and few of ours. */
function isForeign(terms: readonly Term[]): boolean {
  const words = terms.filter(({ text }) => /^\p{L}/u.test(text));
  const letters = (some: Term[]): number => some.reduce((total, { text }) => total + text.length, 0);
  // A character of Chinese says as much as three letters.
  if (3 * letters(words.filter(({ text }) => !/^[a-z]/.test(text))) > letters(words) * 1.2) return true;
  const markers = words.filter(({ text }) => FOREIGN_WORDS.has(text)).length;
  const strangers = words.filter((term) => term.strange && !FOREIGN_WORDS.has(term.text)).length;
  const ours = words.filter(
    ({ text, grammar, relation }) => text.length > 1 && (grammar ?? relation) && !FOREIGN_WORDS.has(text),
  ).length;
  if (markers > ours) return markers + strangers > 1 && (markers + strangers) * 2 >= words.length;
  return ours === 0 && strangers > 1 && strangers * 3 > words.length * 2;
}

function read(words: readonly Word[]): Term[] {
  const verdicts = new Map<string, boolean>();
  return termsOf(words, lexicon).map((term) => {
    if (term.known) return term;
    if (!verdicts.has(term.text)) verdicts.set(term.text, isEnglish(term.text));
    return verdicts.get(term.text) ? term : { ...term, strange: true };
  });
}

/** In another language, "chat" and "pain" are not what they seem; only long, shared words are kept. */
const trustedAbroad = (term: Term, prompt: string): boolean =>
  Boolean(term.thing ?? term.place) && (term.text.length > 4 || !/^[a-z]/i.test(prompt[term.start]!));

/** Reads the words again with the whole vocabulary: emoji, rare words, the long tail of nouns, and typos. */
export function consultDictionary(typed: readonly Word[], prompt: string): Understanding {
  const words = spellOutEmoji(typed);
  const first = read(words);
  const corrections = new Map<string, string | undefined>();
  for (const { text, strange } of first) {
    if (!strange || !LATIN.test(text) || FOREIGN_WORDS.has(text) || corrections.has(text)) continue;
    corrections.set(text, (speller ??= new Speller(new Lexicon(CORE))).correct(text));
  }
  const isCorrected = [...corrections.values()].some(Boolean);
  const terms = isCorrected
    ? read(words.map((word) => ({ ...word, text: corrections.get(word.text) ?? word.text })))
    : first;
  if (!isForeign(terms)) return { terms, english: true };
  return { terms: first.filter((term) => trustedAbroad(term, prompt)), english: false };
}

import { LONG_TAIL } from '../../library/generated/long-tail.ts';
import { CORE } from '../../library/vocabulary/core.ts';
import { RARE } from '../../library/vocabulary/rare/rare.ts';
import { Lexicon } from '../read/lexicon.ts';
import type { Word } from '../read/scan.ts';
import { termsOf, type Term } from '../read/terms.ts';
import type { Understanding } from '../read/understand.ts';
import { remembered } from '../remembered.ts';
import { withoutCredits } from './credits.ts';
import { isForeign, isTrustedAbroad } from './language.ts';

const lexicon = new Lexicon([...CORE, ...RARE, LONG_TAIL]);
const loadSpelling = remembered<void, typeof import('./spelling.ts')>(() => import('./spelling.ts'));

/** Reads the words again with the whole vocabulary. Emoji and spelling are fetched only if they are needed. */
export async function consultDictionary(typed: readonly Word[], prompt: string): Promise<Understanding> {
  const hasEmoji = /[\p{Extended_Pictographic}\p{RI}]/u.test(typed.map((word) => word.text).join(''));
  const words = hasEmoji ? (await import('./emoji.ts')).spellOutEmoji(typed) : typed;
  const plain = [...termsOf(words, lexicon)];
  if (plain.every((term) => term.known)) return { terms: plain, english: true };

  const strangers = (await loadSpelling()).strangersIn(plain);
  const marked = (term: Term): Term =>
    !term.known && strangers.has(term.text) ? { ...term, strange: true } : term;
  const corrected = words.map((word) => ({ ...word, text: strangers.get(word.text) ?? word.text }));
  const terms = ([...strangers.values()].some(Boolean) ? [...termsOf(corrected, lexicon)] : plain).map(
    marked,
  );
  if (!isForeign(terms)) return { terms: withoutCredits(terms), english: true };
  return { terms: plain.filter((term) => isTrustedAbroad(term, prompt)), english: false };
}

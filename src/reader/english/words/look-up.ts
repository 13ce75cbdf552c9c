import { fetchPagesFor, lexicon } from './dictionary.ts';
import type { Word } from './scan.ts';
import { termsOf, type Term } from './terms.ts';

export { lexicon };

export interface Understanding {
  /** For each passage. */
  terms: Term[][];
  /** In another language, the terms that were set aside. */
  foreign?: Term[];
}

// Kept once loaded, since even a cached `import()` costs more than reading a prompt.
let emoji: typeof import('./emoji.ts') | undefined;
let spelling: typeof import('./spelling.ts') | undefined;

const isEmoji = ({ text }: Word): boolean => /[\p{Extended_Pictographic}\p{RI}]/u.test(text);

async function withoutEmoji(words: Word[]): Promise<Word[]> {
  if (!words.some(isEmoji)) return words;
  emoji ??= await import('./emoji.ts');
  return emoji.spellOutEmoji(words);
}

/** Finds what each word of each passage can mean. Emoji and spelling are fetched only if they are needed. */
export async function lookUp(typed: readonly Word[][], prompt: string): Promise<Understanding> {
  const passages = await Promise.all(typed.map(withoutEmoji));
  await fetchPagesFor(passages.map((words) => words.map(({ text }) => text).join(' ')).join(' '));
  const plain = passages.map((words) => termsOf(words));
  if (plain.flat().every((term) => term.known)) return { terms: plain };

  spelling ??= await import('./spelling.ts');
  const strangers = await spelling.strangersIn(plain.flat());
  const respelt = (word: Word): Word => ({ ...word, text: strangers.get(word.text) ?? word.text });
  const marked = (term: Term): Term => (strangers.has(term.text) ? { ...term, strange: true } : term);
  if (spelling.isForeign(plain.flat().map(marked))) {
    const isKept = (term: Term): boolean => spelling!.isTrustedAbroad(term, prompt);
    return {
      terms: plain.map((terms) => terms.filter(isKept)),
      foreign: plain.flat().filter((term) => !isKept(term)),
    };
  }
  const corrections = [...strangers.values()].filter(Boolean).join(' ');
  await fetchPagesFor(corrections);
  const terms = corrections ? passages.map((words) => termsOf(words.map(respelt))) : plain;
  return { terms: terms.map((passage) => passage.map(marked)) };
}

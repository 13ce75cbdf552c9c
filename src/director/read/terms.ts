import type { Entry, Lexicon } from './lexicon.ts';
import type { Word } from './scan.ts';

/** A word, or a run of words with one meaning, such as "hot dog" or "in front of". */
export interface Term extends Word, Entry {
  /** Whether the vocabulary has it. */
  known: boolean;
  /** Neither English nor a slip of the finger: a name, or a made-up word. */
  strange?: boolean;
}

const LONGEST_PHRASE = 4;
const WHOLE_NUMBER = /^\d+(,\d{3})*$/;

function termAt(words: readonly Word[], at: number, lexicon: Lexicon): [term: Term, length: number] {
  const first = words[at]!;
  const longest = lexicon.opensPhrase(first.text) ? Math.min(LONGEST_PHRASE, words.length - at) : 1;
  for (let length = longest; length > 0; length--) {
    const texts = words.slice(at, at + length).map((word) => word.text);
    const entry = lexicon.lookUp(texts);
    const { end } = words[at + length - 1]!;
    if (entry) return [{ ...entry, text: texts.join(' '), start: first.start, end, known: true }, length];
  }
  const term: Term = { ...first, base: first.text, known: /^\d/.test(first.text) };
  if (WHOLE_NUMBER.test(term.text)) term.number = term.text.replaceAll(',', '') as `${number}`;
  return [term, 1];
}

/** Looks the words up, longest phrase first. */
export function termsOf(words: readonly Word[], lexicon: Lexicon): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < words.length;) {
    const [term, length] = termAt(words, at, lexicon);
    terms.push(term);
    at += length;
  }
  return terms;
}

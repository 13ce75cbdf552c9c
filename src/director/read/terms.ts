import { LETTERING } from '../../library/prints/names.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import type { Word } from './scan.ts';

/** A word, or a run of words with one meaning, such as "hot dog" or "in front of". */
export interface Term extends Word, Entry {
  /** Whether the vocabulary has it. */
  known: boolean;
  /** Neither English nor a slip of the finger: a name, or a made-up word. */
  strange?: boolean;
}

const WHOLE_NUMBER = /^\d+(,\d{3})*$/;

function entryForUnlisted(text: string): Entry {
  return WHOLE_NUMBER.test(text)
    ? { base: text, number: text.replaceAll(',', '') as `${number}` }
    : { base: text };
}

function memoised<Value>(find: (text: string) => Value): (text: string) => Value {
  const found = new Map<string, Value>();
  return (text) => (found.has(text) ? found : found.set(text, find(text))).get(text)!;
}

/** Looks the words up, longest phrase first. It yields as it goes, so that a reader can stop early. */
export function* termsOf(words: readonly Word[], lexicon: Lexicon): Generator<Term> {
  const opensPhrase = memoised((text) => lexicon.opensPhrase(text));
  const lookUp = memoised((text) => lexicon.lookUp(text.split(' ')));
  for (let at = 0; at < words.length; at++) {
    const { start, hyphened, writing } = words[at]!;
    let { text } = words[at]!;
    let entry = writing ? { base: LETTERING + writing, thing: LETTERING + writing } : lookUp(text);
    for (let last = at + 1, run = text; last < words.length && opensPhrase(run); last++) {
      run += ` ${words[last]!.text}`;
      if (lookUp(run)) [text, entry] = [run, lookUp(run)];
    }
    at += text.split(' ').length - 1;
    const known = Boolean(entry) || /^\d/.test(text);
    yield Object.assign(
      { text, start, end: words[at]!.end, hyphened, known },
      entry ?? entryForUnlisted(text),
    );
  }
}

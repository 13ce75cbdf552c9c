import { listOf } from '../../../library/vocabulary/lists.ts';
import { lexicon } from './dictionary.ts';
import type { Entry } from './lexicon.ts';
import { remembering } from '../../remembering.ts';
import type { Word } from './scan.ts';

/** A word, or a run of words with one meaning, such as "hot dog" or "in front of". */
export interface Term extends Word, Entry {
  /** Whether the vocabulary has it. */
  known: boolean;
  /** Neither English nor a slip of the finger: a name, or a made-up word. */
  strange?: boolean;
  /** The words that it was put together from, as "red" and "haired". */
  pieces?: Term[];
  /** For a side, the preposition that leads to it: "to the left of". */
  via?: Entry['link'];
}

/** The words that no list could hold: numbers, hex colours, and tags such as "8k". */
function entryForUnlisted(text: string): Entry | undefined {
  const base = text;
  // "8 cats" is two words, though "8 bit" is one.
  if (text.includes(' ')) return undefined;
  if (/^\d+(,\d{3})*$/.test(text)) return { base, number: text.replaceAll(',', '') as `${number}` };
  if (/^\d+(st|nd|rd|th)$/.test(text)) return { base, ordinal: text.slice(0, -2) as `${number}` };
  if (text.startsWith('#')) return { base, color: text as `#${string}` };
  if (/^\d/.test(text)) return { base, filler: 'word' };
  return text === '"' ? { base } : undefined;
}

/**
 * Every field that a term can have. Terms are read far more than they are made, and an engine reads objects of one
 * shape several times as fast as it does objects of many.
 */
const BLANK = Object.fromEntries(
  listOf(
    'text base start end known hyphened capital opensLine quote strange pieces via is why plural lemma form derived ' +
      'thing standIn kind part gear place hint verb nearVerb helper prop usually determiner pronoun auxiliary joint ' +
      'link direction side marker filler number ordinal group color size finish feels given gender age build hair ' +
      'hairColor beard skin hour weather effect style camera pace layout',
  ).map((field) => [field, undefined]),
);

const opensPhrase = remembering((text) => lexicon().opensPhrase(text));

/** A term for some words, wherever they are. */
const modelOf = remembering((text): Term => {
  const entry = lexicon().lookUp(text.split(' ')) ?? entryForUnlisted(text);
  return { ...BLANK, base: text, ...entry, text, start: 0, end: 0, known: Boolean(entry) };
});

/** Looks the words up, longest phrase first. */
export function termsOf(words: readonly Word[]): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < words.length; at++) {
    const first = words[at]!;
    let { text } = first;
    for (let last = at + 1, run = text; last < words.length && opensPhrase(run); last++) {
      if (words[last]!.opensLine) break;
      run += ` ${words[last]!.text}`;
      if (modelOf(run).known) [text, at] = [run, last];
    }
    terms.push(Object.assign({ ...modelOf(text) }, first, { text, end: words[at]!.end }));
  }
  return terms;
}

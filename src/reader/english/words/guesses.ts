import { listOf } from '../../../library/vocabulary/lists.ts';
import type { Senses, Vocabulary } from '../../../library/vocabulary/senses.ts';
import { Lexicon } from './lexicon.ts';
import { SHORTEST, TELLING } from './speller.ts';

/** What a slip may have been meant for. Each list has the likeliest first. */
export interface Guesses {
  words: string[];
  /** Those of the words that are too seldom meant to be guessed on weak evidence. */
  rare: ReadonlySet<string>;
  /** The names that are guessed by ear too. */
  things: string[];
}

/** What a prompt is about. A slip is seldom meant for a name or a small word. */
const WORTH_GUESSING = listOf('thing place hint verb color size hour weather effect style feels link');

const participleOf = (verb: string): string =>
  `${verb.replace(/(?<=[^e])e$/, '').replace(/(?<=^[^aeiou]*[aeiou])[^aeiouwxy]$/, '$&$&')}ing`;

const formsOf = ([word, { thing, verb }]: [string, Senses]): string[] => [
  word,
  ...(thing ? [`${word}s`] : []),
  ...(verb ? [participleOf(word)] : []),
];

const namesIn = (lists: object): string[] => listOf(Object.values(lists).join(' '));

/** Of the long tail, only the longer names of things are guessed at: the rest are seldom what a typo meant. */
export function guessesOf(written: readonly Vocabulary[], { thing = {}, standIn = {} }: Vocabulary): Guesses {
  // "Eiffel" means nothing alone, but "eifel tower" needs it.
  const halves = [standIn, ...written.map((vocabulary) => vocabulary.thing ?? {})]
    .flatMap(namesIn)
    .flatMap((name) => (name.includes(' ') ? name.split(' ') : []));
  const known = new Lexicon(written).phrases;
  const long = [
    ...namesIn(thing).filter((name) => name.length >= TELLING),
    ...halves.filter((half) => half.length > 5),
  ];
  const rare = new Set(long.filter((word) => !known.has(word)));
  for (const word of rare) known.set(word, { thing: word });
  const entries = [...known].filter(
    ([phrase, senses]) =>
      /^[a-z]{3,}$/.test(phrase) &&
      (WORTH_GUESSING.some((sense) => sense in senses) || (senses.standIn && phrase.length >= TELLING)),
  );
  return {
    words: entries.flatMap(formsOf).filter((word) => word.length >= SHORTEST),
    rare,
    things: entries.flatMap(([word, senses]) => (senses.thing ? word : [])),
  };
}

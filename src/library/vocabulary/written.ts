import { THING_WORDS, WORLD_WORDS } from '../generated/catalog.ts';
import { PART_WORDS } from '../parts/names.ts';
import { DOINGS } from './doings.ts';
import { FILLER } from './filler.ts';
import { FILM } from './film.ts';
import { GRAMMAR } from './grammar.ts';
import { HANDIWORK } from './handiwork.ts';
import { listed } from './lists.ts';
import { LOOKS } from './looks.ts';
import { NOUNS } from './nouns.ts';
import { PEOPLE } from './people.ts';
import type { Vocabulary } from './senses.ts';
import { STAND_INS } from './stand-ins.ts';
import { MOVEMENTS } from './movements.ts';
import { VERB_WORDS } from './verbs.ts';

function listsOf<Entry>(
  entries: [name: string, entry: Entry][],
  wordsOf: (entry: Entry, name: string) => readonly string[],
): Record<string, string> {
  return Object.fromEntries(entries.map(([name, entry]) => [name, listed(wordsOf(entry, name))]));
}

const things = Object.entries(THING_WORDS);
/** A word that several worlds claim goes to the first in their order. */
const worlds = Object.entries(WORLD_WORDS).sort(([, a], [, b]) => (a.order ?? 99) - (b.order ?? 99));

const NAMES: Vocabulary = {
  thing: listsOf(things, (_, name) => [name]),
  place: listsOf(worlds, (_, name) => [name]),
};

/** The words that things, parts and worlds declare in their own files. */
const DECLARED: Vocabulary = {
  thing: listsOf(things, (synonyms) => synonyms),
  part: listsOf(Object.entries(PART_WORDS), (words, name) => [name, ...words]),
  place: listsOf(worlds, ({ places }) => places),
  hint: listsOf(worlds, ({ hints }) => hints),
};

/** The words that are written out, not generated. Where two lists give a word the same sense, the earlier wins. */
export const WRITTEN: readonly Vocabulary[] = [
  NAMES,
  GRAMMAR,
  DECLARED,
  MOVEMENTS,
  DOINGS,
  ...VERB_WORDS,
  ...HANDIWORK,
  LOOKS,
  PEOPLE,
  FILM,
  NOUNS,
  ...STAND_INS,
  FILLER,
];

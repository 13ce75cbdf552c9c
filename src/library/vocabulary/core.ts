import { THING_FILES, WORLD_FILES } from '../generated/files.ts';
import { FILM } from './film.ts';
import { GRAMMAR } from './grammar.ts';
import { listed } from './lists.ts';
import { LOOKS } from './looks.ts';
import type { Vocabulary } from './senses.ts';
import { VERBS } from './verbs.ts';

const namesOf = (files: object): Record<string, string> =>
  Object.fromEntries(Object.keys(files).map((name) => [name, listed([name])]));

/** The words that are always at hand. Where two lists give a word the same sense, the earlier one wins. */
export const CORE: readonly Vocabulary[] = [
  { thing: namesOf(THING_FILES), place: namesOf(WORLD_FILES) },
  GRAMMAR,
  VERBS,
  LOOKS,
  FILM,
];

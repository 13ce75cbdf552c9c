import { THING_WORDS, WORLD_WORDS } from '../generated/catalog.ts';
import { FILM } from './film.ts';
import { GRAMMAR } from './grammar.ts';
import { LOOKS } from './looks.ts';
import type { Vocabulary } from './senses.ts';
import { VERBS } from './verbs.ts';

const asList = (words: readonly string[]): string => words.map((word) => word.replaceAll(' ', '_')).join(' ');

const things = Object.entries(THING_WORDS);
const worlds = Object.entries(WORLD_WORDS).sort(([, a], [, b]) => (a.order ?? 99) - (b.order ?? 99));

/** The words that are always at hand. Where two lists give a word the same sense, the earlier one wins. */
export const CORE: readonly Vocabulary[] = [
  {
    thing: Object.fromEntries(things.map(([name]) => [name, asList([name])])),
    place: Object.fromEntries(worlds.map(([name]) => [name, asList([name])])),
  },
  {
    thing: Object.fromEntries(things.map(([name, synonyms]) => [name, asList(synonyms)])),
    place: Object.fromEntries(worlds.map(([name, { places }]) => [name, asList(places)])),
    hint: Object.fromEntries(worlds.map(([name, { hints }]) => [name, asList(hints)])),
  },
  GRAMMAR,
  VERBS,
  LOOKS,
  FILM,
];

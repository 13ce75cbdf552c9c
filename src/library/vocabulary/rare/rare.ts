import { THING_WORDS, WORLD_WORDS } from '../../generated/catalog.ts';
import { listed } from '../lists.ts';
import type { Vocabulary } from '../senses.ts';
import { RARE_FILM } from './film.ts';
import { RARE_NOUNS } from './nouns.ts';
import { RARE_VERBS } from './verbs.ts';

/** A word that several worlds claim goes to the first in the spec's order. */
const worlds = Object.entries(WORLD_WORDS).sort(([, a], [, b]) => (a.order ?? 99) - (b.order ?? 99));

/** The words that things and worlds declare in their own files. */
const DECLARED: Vocabulary = {
  thing: Object.fromEntries(Object.entries(THING_WORDS).map(([name, synonyms]) => [name, listed(synonyms)])),
  place: Object.fromEntries(worlds.map(([name, { places }]) => [name, listed(places)])),
  hint: Object.fromEntries(worlds.map(([name, { hints }]) => [name, listed(hints)])),
};

/** Written words that load with the dictionary. `npm run generate` copies into the core those that it needs. */
export const RARE: readonly Vocabulary[] = [DECLARED, RARE_VERBS, RARE_FILM, RARE_NOUNS];

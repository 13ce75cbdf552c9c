import type { Vocabulary } from '../senses.ts';
import { RARE_FILM } from './film.ts';
import { RARE_NOUNS } from './nouns.ts';
import { RARE_VERBS } from './verbs.ts';

/** Written words that load with the dictionary. `npm run generate` copies into the core those that it needs. */
export const RARE: readonly Vocabulary[] = [RARE_VERBS, RARE_FILM, RARE_NOUNS];

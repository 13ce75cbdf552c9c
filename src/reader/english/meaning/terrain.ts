import { TERRAINS } from '../../../library/vocabulary/terrain.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import type { Tagged } from '../grammar/tag.ts';

const BY_WORD = new Map(
  Object.entries(TERRAINS).flatMap(([thing, words]) => listOf(words).map((word) => [word, thing] as const)),
);

/** The thing that a place is when somebody climbs it, crosses it or comes down it. */
export const terrainOf = (noun?: Tagged): string | undefined => BY_WORD.get(noun?.base ?? '');

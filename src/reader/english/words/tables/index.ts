// The tables whose rules are mostly about one word. Each rule ships on that word's page of the dictionary.
import { TERRAINS } from '../../../../library/vocabulary/terrain.ts';
import { CLAUSE_KINDS, LITERAL_PHRASALS } from './clause-kinds.ts';
import { FALSE_PLACES } from './false-places.ts';
import { BROADER_WORDS, WHOLES } from './kinship.ts';
import { NOUN_SENSES } from './noun-senses.ts';
import { VERB_SENSES } from './verb-senses.ts';
import {
  SOILS,
  TALLIES,
  USUAL_RESULTS,
  PLAIN_HANDLING,
  LIQUID_COLORS,
  MATERIALS,
  ASSORTMENTS,
  BODY_PLACES,
  CAMERA_MOVES,
  EMISSIONS,
  LABELS,
  rowsOf,
} from './word-lists.ts';
import { SHOWN_WORDS } from './shown.ts';
import { OF_MEANINGS } from './of-meanings.ts';
import { PARTICLES } from './particles.ts';
import { HINT_WEIGHTS, PLACE_WEIGHTS } from './place-weights.ts';

export const TABLES = {
  kind: CLAUSE_KINDS,
  literal: LITERAL_PHRASALS,
  verb: VERB_SENSES,
  noun: NOUN_SENSES,
  place: FALSE_PLACES,
  broader: BROADER_WORDS,
  whole: WHOLES,
  camera: CAMERA_MOVES,
  body: BODY_PLACES,
  emission: EMISSIONS,
  shown: SHOWN_WORDS,
  liquid: LIQUID_COLORS,
  material: MATERIALS,
  handling: PLAIN_HANDLING,
  result: USUAL_RESULTS,
  soil: SOILS,
  tally: TALLIES,
  of: OF_MEANINGS,
  particle: PARTICLES,
  weight: PLACE_WEIGHTS,
  hint: HINT_WEIGHTS,
  label: LABELS,
  assortment: ASSORTMENTS,
  terrain: rowsOf(TERRAINS),
};

export type Table = keyof typeof TABLES;
export type ResultOf<Name extends Table> = (typeof TABLES)[Name][number][1];

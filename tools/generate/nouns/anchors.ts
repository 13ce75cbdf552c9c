import type { Category } from '../../../src/library/model.ts';
import { listOf, pairsOf } from '../../../src/library/vocabulary/lists.ts';
import { KIN, NO_FAMILY } from './kin.ts';
import type { Sources } from './sources.ts';
import type { Field, Synset } from './wordnet.ts';

/** The senses that the library's things and worlds stand for. */
export type Anchors = Record<'things' | 'places', Map<Synset, string>>;

export const PLACE_FIELDS: Field[] = ['location', 'nature', 'artifact'];

const FIELDS_OF: Partial<Record<Category, Field[]>> = {
  person: ['person'],
  animal: ['animal'],
  creature: ['animal'],
  plant: ['plant'],
  food: ['food', 'plant'],
};

/** A word's sense must be among its first few, or the thing is not what WordNet means by the word. */
const DEEPEST_SENSE = 2;

export function anchorsOf({ lemmas, known, categories }: Sources): Anchors {
  const anchors: Anchors = { things: new Map(), places: new Map() };
  const anchor = (kind: keyof Anchors, word: string, fields: Field[], target?: string): void => {
    const senses = lemmas.get(word)?.nouns.slice(0, DEEPEST_SENSE) ?? [];
    const sense = senses.find(({ synset }) => synset.field && fields.includes(synset.field))?.synset;
    if (sense && !sense.isInstance && target && (!anchors[kind].has(sense) || word === target))
      anchors[kind].set(sense, target);
  };
  const orphans = listOf(NO_FAMILY);
  for (const [word, { thing, place, kind }] of known.phrases) {
    if (orphans.includes(word) || orphans.includes(thing ?? '') || (kind && kind !== 'drink')) continue;
    anchor('places', word, PLACE_FIELDS, place);
    // Synonyms are too loose to found a family on: a programmer is an engineer, but wears no hard hat.
    if (!thing || (word !== thing && categories[thing] !== 'animal')) continue;
    anchor('things', word, FIELDS_OF[categories[thing]!] ?? ['artifact', 'nature'], thing);
  }
  // WordNet files "person" itself above every field.
  const person = known.lookUp(['person'])?.thing;
  if (person) anchors.things.set(lemmas.get('person')!.nouns[0]!.synset, person);
  for (const [field, families] of Object.entries(KIN)) {
    for (const [family, word] of pairsOf(families))
      anchor('things', family, [field as Field], known.lookUp(word.split(' '))?.thing);
  }
  return anchors;
}

import type { Lexicon } from '../../../src/director/read/lexicon.ts';
import type { Category } from '../../../src/library/model.ts';
import { listOf, pairsOf } from '../../../src/library/vocabulary/lists.ts';
import type { Senses } from '../../../src/library/vocabulary/senses.ts';
import { CORRECTIONS, DEAD_ENDS, KIN, MISLEADING_COMPOUNDS, TOO_BROAD } from './kin.ts';
import { commonestSense, nearest } from './links.ts';
import type { Field, Lemma, Synset } from './wordnet.ts';

export type Row = [word: string, senses: Senses];

export interface Sources {
  lemmas: ReadonlyMap<string, Lemma>;
  /** How often each word is said in 51 million words of film subtitles. */
  frequencies: ReadonlyMap<string, number>;
  /** The words that those subtitles mostly write with a capital. */
  names: ReadonlySet<string>;
  /** Everything that has a meaning without WordNet. */
  known: Lexicon;
  categories: Readonly<Record<string, Category>>;
}

const FIELDS_OF: Partial<Record<Category, Field[]>> = {
  person: ['person'],
  animal: ['animal'],
  creature: ['person', 'animal', 'artifact'],
  plant: ['plant'],
  food: ['food', 'plant'],
};
const PLACE_FIELDS: Field[] = ['location', 'nature', 'artifact'];
const PLACE_STEPS = 2;
/** Each word of a compound must be at least this common. */
const COMPOUND_FREQUENCY = 40;

/** The senses that the library's things and worlds stand for. */
function anchorsOf({ lemmas, known, categories }: Sources): Record<'things' | 'places', Map<Synset, string>> {
  const [things, places] = [new Map<Synset, string>(), new Map<Synset, string>()];
  const anchor = (anchors: Map<Synset, string>, word: string, fields: Field[], target?: string): void => {
    const senses = lemmas.get(word)?.nouns.map(({ synset }) => synset) ?? [];
    const sense = senses.find(({ field }) => field && fields.includes(field));
    if (sense && target && (!anchors.has(sense) || word === target)) anchors.set(sense, target);
  };
  for (const [word, { thing, place, kind }] of known.phrases) {
    if (thing && (!kind || kind === 'drink') && !listOf(TOO_BROAD).includes(word))
      anchor(things, word, FIELDS_OF[categories[thing]!] ?? ['artifact', 'nature'], thing);
    if (!kind) anchor(places, word, PLACE_FIELDS, place);
  }
  // WordNet files "person" itself above every field.
  const person = known.lookUp(['person'])?.thing;
  if (person) things.set(lemmas.get('person')!.nouns[0]!.synset, person);
  for (const [field, families] of Object.entries(KIN)) {
    for (const [family, word] of pairsOf(families))
      anchor(things, family, [field as Field], known.lookUp(word.split(' '))?.thing);
  }
  return { things, places };
}

/** Whether a compound could be an ordinary phrase: a "white horse" is not a breaking wave. */
function isLiteral(words: string[], { known, lemmas }: Sources): boolean {
  const first = known.lookUp([words[0]!]);
  const isAdjective = (lemmas.get(words[0]!)?.adjectiveUses ?? 0) > 8;
  return (
    Boolean(first?.color ?? first?.size ?? first?.finish ?? first?.number ?? first?.ending ?? isAdjective) ||
    words.some((word) => known.lookUp([word])?.relation ?? known.lookUp([word])?.grammar)
  );
}

function sensesOf(
  sense: Synset,
  { things, places }: ReturnType<typeof anchorsOf>,
  known: Lexicon,
): Senses | undefined {
  const thing = nearest(sense, things);
  const place = PLACE_FIELDS.includes(sense.field!)
    ? nearest(sense, places, sense.isInstance ? 3 : PLACE_STEPS)
    : undefined;
  if (place && place.steps < (thing?.steps ?? Infinity)) return { place: place.target };
  if (sense.field === 'body') return { kind: 'detail' };
  if (!thing)
    return /^(animal|artifact|food|plant)$/.test(sense.field!) && !sense.isInstance
      ? { kind: 'missing' }
      : undefined;
  const gender =
    thing.target === 'person'
      ? /\b(?:a|an|the) (?:\w+ )?(woman|man|girl|boy)\b/.exec(sense.definition)?.[1]
      : undefined;
  if (thing.steps === 0 && sense.words.includes(thing.target)) return { thing: thing.target };
  return { standIn: known.lookUp([gender ?? ''])?.thing ?? thing.target };
}

/** Leads the nouns that the vocabulary lacks to the nearest thing or world, or marks them as missing. */
export function nounTable(sources: Sources): Row[] {
  const { lemmas, frequencies, names, known } = sources;
  const anchors = anchorsOf(sources);
  const rows = new Map<string, Senses>();
  for (const [word, target] of pairsOf(CORRECTIONS)) {
    const standIn = known.lookUp(target.split(' '))?.thing;
    if (!known.lookUp(word.split(' '))?.thing) rows.set(word, standIn ? { standIn } : { kind: 'missing' });
  }
  const corrected = new Set(rows.keys());
  for (const word of listOf(MISLEADING_COMPOUNDS))
    if (!known.phrases.has(word)) rows.set(word, { kind: 'missing' });
  const shortestFirst = [...lemmas].sort(([a], [b]) => a.split(' ').length - b.split(' ').length);
  for (const [word, lemma] of shortestFirst) {
    const words = word.split(' ');
    if (!/^[a-z]{3,}( [a-z]{2,})?$/.test(word) || rows.has(word) || DEAD_ENDS.split(' ').includes(word))
      continue;
    const entry = known.lookUp(words);
    const nounUses = lemma.nouns.reduce((total, { uses }) => total + uses, 0);
    if (entry?.thing && !entry.verb && !entry.ending && (lemma.verbUses ?? 0) > nounUses / 2 + 1)
      rows.set(word, { verb: 'do' });
    if (entry) continue;
    const frequency = Math.min(...words.map((part) => frequencies.get(part) ?? 0));
    if (
      words.length > 1 &&
      (frequency < COMPOUND_FREQUENCY ||
        isLiteral(words, sources) ||
        words.every((part) => known.lookUp([part]) ?? corrected.has(part)))
    )
      continue;
    const sense = commonestSense(word, lemma, frequency);
    // Tom and Jenny are more often names than animals.
    const isName = names.has(word) && sense?.words.includes(word);
    const senses = sense && !isName && sensesOf(sense, anchors, known);
    if (!senses) continue;
    const meaningOf = (found?: Senses): string | undefined => found?.thing ?? found?.standIn ?? found?.place;
    const last = words.length > 1 ? (rows.get(words[1]!) ?? known.lookUp([words[1]!])) : undefined;
    // A compound earns a row only by meaning something other than its last word does.
    const isWorthARow =
      words.length > 1
        ? meaningOf(senses) !== meaningOf(last) && sense.field !== 'person'
        : frequency > 0 || !senses.kind;
    if (isWorthARow) rows.set(word, senses);
  }
  return [...rows];
}

import { stemsOf } from '../../../src/reader/english/words/inflection.ts';
import type { Lexicon } from '../../../src/reader/english/words/lexicon.ts';
import { listOf, pairsOf } from '../../../src/library/vocabulary/lists.ts';
import type { Senses } from '../../../src/library/vocabulary/senses.ts';
import type { Row } from '../../../src/reader/english/words/pages/rows.ts';
import { anchorsOf, PLACE_FIELDS, type Anchors } from './anchors.ts';
import { CORRECTIONS } from './corrections.ts';
import { DEAD_ENDS, MISLEADING, NAMESAKES } from './kin.ts';
import { visibleSense, nearest } from './links.ts';
import type { Sources } from './sources.ts';
import type { Lemma, Synset } from './wordnet.ts';

/** Each word of a compound must be at least this common. */
const COMPOUND_FREQUENCY = 40;

const meaningOf = (senses?: Senses): string | undefined => senses?.thing ?? senses?.standIn ?? senses?.place;

/** Whether a compound could be an ordinary phrase: a "white horse" is not a breaking wave. */
function isLiteral(words: string[], { known, lemmas }: Sources): boolean {
  const entries = words.map((word) => known.lookUp([word]));
  const [first] = entries;
  return (
    Boolean(
      first?.color ??
      first?.size ??
      first?.finish ??
      first?.number ??
      first?.plural ??
      first?.form?.match(/ing|ed/),
    ) ||
    (lemmas.get(words[0]!)?.adjectiveUses ?? 0) > 8 ||
    entries.every(Boolean) ||
    entries.some((entry) => entry?.link ?? entry?.determiner ?? entry?.joint ?? entry?.filler)
  );
}

const BESIDE_THE_POINT = listOf('base hint gear gender verb lemma form prop helper');

/** A towel suggests a bathroom and a surfer has a board, but neither word yet says what to stage for it. */
const saysNothingOf = (entry: Senses): boolean =>
  Object.entries(entry).every(
    ([sense, meaning]) => !meaning || meaning === 'kin' || BESIDE_THE_POINT.includes(sense),
  );

function sensesOf(sense: Synset, { things, places }: Anchors, known: Lexicon): Senses | undefined {
  const thing = nearest(sense, things);
  const place = PLACE_FIELDS.includes(sense.field!)
    ? nearest(sense, places, sense.isInstance ? 3 : 1)
    : undefined;
  if (place && place.steps < (thing?.steps ?? Infinity)) return { place: place.target };
  if (sense.field === 'body') return { kind: 'body' };
  if (!thing)
    return /^(animal|artifact|food|plant)$/.test(sense.field!) && !sense.isInstance
      ? { kind: 'missing' }
      : undefined;
  if (thing.steps === 0 && sense.words[0] === thing.target) return { thing: thing.target };
  const gender =
    thing.target === 'person' && /^(?:a|an|the) (?:\w+ )?(woman|man|girl|boy)\b/.exec(sense.definition)?.[1];
  return { standIn: (gender && known.lookUp([gender])?.thing) || thing.target };
}

/** The rows that are written out by name, for words that the library does not have itself. */
function writtenRows({ known }: Sources): Row[] {
  const rows: Row[] = [
    ...pairsOf(CORRECTIONS).map(([word, target]): Row => {
      const standIn = known.lookUp(target.split(' '))?.thing;
      return [word, standIn ? { standIn } : { kind: 'missing' }];
    }),
    ...listOf(MISLEADING).map((word): Row => [word, { kind: 'missing' }]),
  ];
  return rows.filter(([word]) => !known.lookUp(word.split(' '))?.thing);
}

/** Leads the nouns that the vocabulary lacks to the nearest thing or world, or marks them as missing. */
export function nounTable(sources: Sources): Row[] {
  const { lemmas, frequencies, known } = sources;
  const anchors = anchorsOf(sources);
  const rows = new Map(writtenRows(sources));

  const namesakes = new Set(listOf(NAMESAKES));

  const rowFor = (word: string, lemma: Lemma): Senses | undefined => {
    const words = word.split(' ');
    const entry = known.lookUp(words);
    const onlyHints = entry && words.length === 1 && saysNothingOf(entry);
    if (entry && !onlyHints) return undefined;
    if (stemsOf(word, 'ing').some((stem) => lemmas.get(stem)?.verbUses !== undefined)) return undefined;
    const frequency = Math.min(...words.map((part) => frequencies.get(part) ?? 0));
    const isCompound = words.length > 1;
    if (isCompound && (frequency < COMPOUND_FREQUENCY || isLiteral(words, sources))) return undefined;
    const sense = visibleSense(word, lemma, frequency);
    if (!sense) return undefined;
    const senses = sensesOf(sense, anchors, known);
    // Lucy is no ape, nor Jonathan an apple.
    if (sources.names.has(word) && !namesakes.has(word) && !senses?.place) return undefined;
    if (onlyHints) return senses?.place ? undefined : senses;
    if (!isCompound) return frequency > 0 || !senses?.kind ? senses : undefined;
    // A compound earns a row only by meaning something other than its last word does.
    const last = rows.get(words[1]!) ?? known.lookUp([words[1]!]);
    return meaningOf(senses) !== meaningOf(last) && sense.field !== 'person' ? senses : undefined;
  };

  const deadEnds = new Set(listOf(DEAD_ENDS));
  for (const shape of [/^[a-z]{3,}$/, /^[a-z]{3,} [a-z]{2,}$/]) {
    for (const [word, lemma] of lemmas) {
      const senses = shape.test(word) && !rows.has(word) && !deadEnds.has(word) && rowFor(word, lemma);
      if (senses) rows.set(word, senses);
    }
  }
  return [...rows];
}

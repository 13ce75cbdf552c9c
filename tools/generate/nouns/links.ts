import { cuss } from 'cuss';
import type { Field, Lemma, Synset } from './wordnet.ts';

/** How many steps up WordNet's tree a word may go to reach a thing, and how often it must be heard in films. */
const REACH: Partial<Record<Field, { steps: number; frequency: number }>> = {
  animal: { steps: 9, frequency: 0 },
  plant: { steps: 5, frequency: 2 },
  person: { steps: 9, frequency: 12 },
  food: { steps: 2, frequency: 1 },
  artifact: { steps: 2, frequency: 3 },
  nature: { steps: 1, frequency: 3 },
  location: { steps: 0, frequency: 3 },
  body: { steps: 0, frequency: 20 },
};

const UNKIND =
  /offensive|derogatory|disparag|slur|pejorative|vulgar|obscene|insult|contempt|sexual|prostitut|racis|stupid|ethnic|homosex|slave|retard|insane|deform|\bugly|\bfat\b/i;

/** Slurs, and words for people that judge them, never lead to a figure. */
export const isUnkind = (word: string, { synset }: Lemma['nouns'][number]): boolean =>
  word
    .split(' ')
    .some((part) => Object.hasOwn(cuss, part) && cuss[part]! >= (synset.field === 'person' ? 0 : 2)) ||
  (synset.field === 'person' && (synset.hasUsageNote || UNKIND.test(synset.definition)));

export const nounUsesOf = ({ nouns }: Lemma): number => nouns.reduce((total, { uses }) => total + uses, 0);

/** The sense that a prompt most likely means, if that is something to be seen. */
export function commonestSense(word: string, lemma: Lemma, frequency: number): Synset | undefined {
  const { nouns, verbUses, adjectiveUses } = lemma;
  const [first] = nouns;
  if (!first) return undefined;
  const nounUses = nounUsesOf(lemma);
  // Among senses never met in the tagged texts the order is chance, which makes a tiger a person first.
  const animal = nouns.find(({ synset }) => synset.field === 'animal');
  const sense =
    first.uses === 0 &&
    animal &&
    /^(person|food|undefined)$/.test(`${first.synset.field}`) &&
    nouns.length < 4
      ? animal
      : first;
  const { field, isInstance, words } = sense.synset;
  const reach = field && REACH[field];
  const isMostlyNoun =
    (verbUses ?? 0) <= nounUses &&
    (adjectiveUses === undefined || adjectiveUses < nounUses || (field === 'animal' && adjectiveUses === 0));
  const isClear = sense.uses * 2 >= nounUses && (nounUses > 0 || nouns.length < (field === 'animal' ? 5 : 3));
  const isName = !words.includes(word);
  if (
    !reach ||
    !isMostlyNoun ||
    !isClear ||
    frequency < reach.frequency ||
    nouns.some((each) => each === sense && isUnkind(word, each))
  )
    return undefined;
  // Names of people and peoples, and the Latin of biologists.
  if (isName && (field === 'person' || (!isInstance && frequency < 5))) return undefined;
  return sense.synset;
}

export interface Link {
  target: string;
  /** Steps up the tree: 0 is another word for the same thing. */
  steps: number;
}

/** The nearest of the anchors above a sense. */
export function nearest(
  sense: Synset,
  anchors: ReadonlyMap<Synset, string>,
  most = REACH[sense.field!]!.steps,
): Link | undefined {
  let level = [sense];
  for (let steps = 0; steps <= most; steps++) {
    const found = level.find((synset) => anchors.has(synset));
    if (found) return { target: anchors.get(found)!, steps };
    level = level.flatMap((synset) => synset.parents);
  }
  return undefined;
}

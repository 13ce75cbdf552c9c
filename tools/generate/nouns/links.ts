import { cuss } from 'cuss';
import { listOf } from '../../../src/library/vocabulary/lists.ts';
import { RESPECTABLE } from './kin.ts';
import type { Field, Lemma, Synset } from './wordnet.ts';

/** How many steps up WordNet's tree a word may go to reach a thing, and how often it must be said in films. */
const REACH: Record<Field, { steps: number; frequency: number }> = {
  animal: { steps: 9, frequency: 0 },
  plant: { steps: 4, frequency: 3 },
  person: { steps: 9, frequency: 12 },
  food: { steps: 2, frequency: 1 },
  artifact: { steps: 2, frequency: 3 },
  nature: { steps: 1, frequency: 3 },
  location: { steps: 0, frequency: 10 },
  body: { steps: 0, frequency: 20 },
};

const UNKIND =
  /offensive|derogatory|disparag|slur|pejorative|vulgar|obscene|contempt|sexual|prostitut|racis|slave|insane/i;

const respectable = listOf(RESPECTABLE);

const isRespectable = (sense: Synset): boolean =>
  respectable.includes(sense.words[0]!) || sense.parents.some(isRespectable);

/**
 * Slurs must never lead to a figure. Lists of them are never complete, so a word for a person must also name
 * a job, a relation or a pastime.
 */
function isDecent(word: string, sense: Synset): boolean {
  const leastRating = sense.field === 'animal' ? 2 : sense.field === 'person' ? 0 : 1;
  const isListed = word.split(' ').some((part) => Object.hasOwn(cuss, part) && cuss[part]! >= leastRating);
  if (isListed || sense.hasUsageNote || UNKIND.test(sense.definition)) return false;
  return sense.field !== 'person' || isRespectable(sense);
}

export const nounUsesOf = ({ nouns }: Lemma): number => nouns.reduce((total, { uses }) => total + uses, 0);

/** The commonest sense, if there is a clear one and the word is mostly a noun. */
function commonestSense(lemma: Lemma): Synset | undefined {
  const { nouns, verbUses = 0, adjectiveUses } = lemma;
  const uses = nounUsesOf(lemma);
  if (nouns.length === 0 || verbUses > uses) return undefined;
  // A plum is the fruit before it is the tree.
  const fruit = nouns[0]!.synset.field === 'plant' && nouns.find(({ synset }) => synset.field === 'food');
  if (fruit) return fruit.synset;
  if (uses > 0)
    return nouns[0]!.uses * 2 >= uses && (adjectiveUses ?? 0) < uses ? nouns[0]!.synset : undefined;
  // Among senses never met in the tagged texts the order is chance, which makes a tiger a person first.
  const senses = nouns.map(({ synset }) => synset);
  const animal = senses.find(({ field }) => field === 'animal');
  if (animal && senses.length < 5 && senses[0]!.field !== 'artifact' && senses[0]!.field !== 'plant')
    return animal;
  return senses.length < 3 && adjectiveUses === undefined ? senses[0] : undefined;
}

/** The sense that a prompt most likely means, if that is something to be seen and fit to be shown. */
export function visibleSense(word: string, lemma: Lemma, frequency: number): Synset | undefined {
  const sense = commonestSense(lemma);
  if (!sense?.field || frequency < REACH[sense.field].frequency || !isDecent(word, sense)) return undefined;
  // A pitcher and a stroller are as often things as people.
  const isTool = lemma.nouns.some(({ synset }) => synset.field === 'artifact');
  if (sense.field === 'person' && isTool && lemma.nouns[0]!.uses < 3) return undefined;
  // With a capital it names a person, a people or, when rare, a genus.
  const isCapitalised = !sense.words.includes(word);
  return isCapitalised && (sense.field === 'person' || frequency < 5) ? undefined : sense;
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
  most = REACH[sense.field!].steps,
): Link | undefined {
  let level = [sense];
  for (let steps = 0; steps <= most; steps++) {
    const found = level.find((synset) => anchors.has(synset));
    if (found) return { target: anchors.get(found)!, steps };
    level = level.flatMap((synset) => synset.parents);
  }
  return undefined;
}

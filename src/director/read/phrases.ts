import type { Senses } from '../../library/vocabulary/senses.ts';
import type { Finish } from '../../screenplay/screenplay.ts';
import { isOneOf } from '../one-of.ts';
import { describes, isAdverb, joinsList, namesThing, type Classed } from './classify.ts';

export type Depth = 'backdrop' | 'foreground';

export interface NounPhrase {
  is: 'phrase';
  terms: Classed[];
  /** The terms that ask for something on stage. The last is the one that the others describe. */
  named: Classed[];
  /** From "made of", which comes after the phrase. */
  finish?: Finish;
  /** From "in blue and red", which comes after it too. */
  colours?: Classed[];
  /** Not typed, but needed by a living doer of the verb before it. */
  isProp?: boolean;
  /** From "in the background" or "in the foreground". */
  depth?: Depth;
  /** What comes with it, wherever it goes: a pirate cat's hat, or the picture on a shirt. */
  gear?: NounPhrase;
}

/** A noun phrase, a verb, or a word that joins them. */
export type Phrase = NounPhrase | Classed;

/** The spec's own cast words add their things even in a bare list of keywords. */
const KEYWORD_CAST = ['dragon', 'robot', 'alien', 'car'];

/** Far longer than any real noun phrase; it keeps the work on a wall of words linear. */
const LONGEST_RUN = 16;

export const isNounPhrase = (phrase?: Phrase): phrase is NounPhrase => phrase?.is === 'phrase';

/** The phrase if it is a single term, so that its senses can be asked about directly. */
export const wordIn = (phrase?: Phrase): Classed | undefined => (isNounPhrase(phrase) ? undefined : phrase);

export const termsIn = (phrase: Phrase): Classed[] => (isNounPhrase(phrase) ? phrase.terms : [phrase]);

const isNoun = (term: Classed): boolean => term.is === 'noun';
const isThing = (term: Classed): boolean => isNoun(term) && namesThing(term);

export const headOf = (phrase?: Phrase): Classed | undefined =>
  isNounPhrase(phrase) ? phrase.terms.findLast(isNoun) : undefined;

export const articleOf = ({ terms: [first] }: NounPhrase): Classed | undefined =>
  first?.is === 'article' ? first : undefined;

export const asks = (phrase?: Phrase): phrase is NounPhrase =>
  isNounPhrase(phrase) && phrase.named.length > 0;

export const grammarOf = (phrase?: Phrase): string => wordIn(phrase)?.grammar ?? '';

/** A phrase that asks for one thing, and stands on the words of `source`. */
export function phraseOn({ text, start, end }: Classed, senses: Senses): NounPhrase {
  const noun: Classed = { is: 'noun', known: true, base: text, text, start, end, ...senses };
  return { is: 'phrase', terms: [noun], named: [noun] };
}

export const namesIn = (phrases: readonly Phrase[]): Set<string | undefined> =>
  new Set(phrases.filter(isNounPhrase).flatMap(({ named }) => named.map((noun) => noun.thing)));

export const isKeyword = (term: Classed): boolean => isOneOf(term.thing, KEYWORD_CAST);

function namedIn(terms: Classed[], next: Classed | undefined, isAlone: boolean): Classed[] {
  const head = terms.findLast(isNoun);
  const article = terms[0]!.grammar;
  // "A camera" is a thing; "the camera" and "a painting of" only say how the scene is shown.
  const showsMedium =
    (article === 'a' || isAlone) && next?.grammar !== 'of' && !terms.some((term) => term.style);
  // Neither "a dog shaped cake" nor "a child's drawing" asks for its first noun.
  const isArtwork = terms.some((term) => term.kind === 'medium');
  const things = terms
    .slice(terms.findLastIndex((term) => term.grammar === 'shaped' || (isArtwork && term.text === "'s")) + 1)
    .filter((term) => isThing(term) && (term.kind !== 'medium' || (showsMedium && term === head)));
  // A dog leash is not a dog.
  const onlyDescribe = head?.kind === 'missing' && head.ending !== 's';
  const meant = onlyDescribe ? things.filter((term) => !article && isKeyword(term)) : things;
  // Nor is a tea room a cup of tea, or the Arabian desert a horse.
  const namesPlace = (term: Classed): boolean =>
    term !== head && Boolean(head?.place) && !namesThing(head) && Boolean(term.standIn ?? term.kind);
  const wholes = meant.filter((term) => term.kind !== 'detail' && !namesPlace(term));
  // With nothing else named, "a crowd" is people and "a statue of Anubis" is a statue.
  const fallback = terms.filter(
    (term) => namesThing(term) && (term.group ? !head : term.text.endsWith(' of')),
  );
  return [wholes, meant.filter((term) => !namesPlace(term))].find((list) => list.length > 0) ?? fallback;
}

/** "A big, red and shiny ball", "two hundred and ten", "a herd of". */
function joinsWithin(run: Classed[], joint: Classed, next?: Classed): boolean {
  const last = run.at(-1)!;
  if (joint.grammar === 'of') return Boolean(last.group ?? last.number);
  if (!joinsList(joint.grammar) || run.some(isNoun) || next?.is !== 'modifier') return false;
  return run[0]!.is === 'article' || describes(last) || last.base === 'hundred';
}

/** Whether the term carries on the noun phrase that `run` has begun. */
function continues(run: Classed[], term: Classed, next?: Classed): boolean {
  const last = run.at(-1);
  if (!last || term.is === 'verb' || run.length >= LONGEST_RUN) return false;
  if (term.is === 'joint') return joinsWithin(run, term, next);
  // "A statue of a lion" is one stone lion.
  if (term.is === 'article') return last.text.endsWith('of');
  const isOpen = !run.some((earlier) => isThing(earlier) && !earlier.group);
  if (isOpen || [term, ...run].some(({ grammar }) => grammar === 'shaped')) return true;
  // Once a thing is named, only more nouns lengthen the phrase: "dog house", but not "dog red cat".
  const isLink = (word: Classed): boolean => isNoun(word) || word.kind === 'stuff' || !word.known;
  return (
    [last, term, next].some((word) => word?.text === "'s") ||
    (isLink(last) &&
      last.ending !== 's' &&
      (isNoun(term) || (!term.known && Boolean(next?.thing) && isNoun(next!))))
  );
}

/** Gathers articles, modifiers and nouns into noun phrases. */
export function phrasesOf(terms: readonly Classed[]): Phrase[] {
  const phrases: Phrase[] = [];
  let run: Classed[] = [];
  const close = (next?: Classed): void => {
    // "Up" and "slowly" must not come between a verb and its object.
    const isEmpty = run.every((term) => term.is === 'article' || isAdverb(term));
    if (!isEmpty) phrases.push({ is: 'phrase', terms: run, named: namedIn(run, next, terms.length === 1) });
    run = [];
  };
  for (const [index, term] of terms.entries()) {
    if (!continues(run, term, terms[index + 1])) close(term);
    const standsAlone = run.length === 0 && (term.is === 'verb' || term.is === 'joint');
    (standsAlone ? phrases : run).push(term);
  }
  close();
  return phrases;
}

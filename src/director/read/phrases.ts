import type { Finish } from '../../screenplay/screenplay.ts';
import { describes, namesThing, type Classed } from './classify.ts';

export interface NounPhrase {
  is: 'phrase';
  terms: Classed[];
  /** The terms that ask for something on stage. The last is the one that the others describe. */
  named: Classed[];
  /** From "made of", which comes after the phrase. */
  finish?: Finish;
  /** Not typed, but needed by a living doer of the verb before it. */
  isProp?: boolean;
}

/** A noun phrase, a verb, or a word that joins them. */
export type Phrase = NounPhrase | Classed;

export const isNounPhrase = (phrase?: Phrase): phrase is NounPhrase => phrase?.is === 'phrase';

/** The phrase if it is a single term, so that its senses can be asked about directly. */
export const wordIn = (phrase?: Phrase): Classed | undefined => (isNounPhrase(phrase) ? undefined : phrase);

export const termsIn = (phrase: Phrase): Classed[] => (isNounPhrase(phrase) ? phrase.terms : [phrase]);

export const headOf = ({ terms }: NounPhrase): Classed | undefined =>
  terms.findLast((term) => term.is === 'noun');

export const articleOf = ({ terms: [first] }: NounPhrase): Classed | undefined =>
  first?.is === 'article' ? first : undefined;

const isThing = (term?: Classed): boolean => term?.is === 'noun' && namesThing(term);

function namedIn(terms: Classed[], next?: Classed): Classed[] {
  const head = terms.findLast((term) => term.is === 'noun');
  // A dog leash is not a dog.
  if (head?.kind === 'missing' && head.ending !== 's' && terms[0]?.is === 'article') return [];
  // "A camera" is a thing; "the camera" and "a painting of" only say how the scene is shown.
  const showsMedium = terms[0]?.grammar === 'a' && next?.grammar !== 'of' && terms.length === 2;
  const named = terms.filter(
    (term, index) =>
      isThing(term) && terms[index + 1]?.grammar !== 'shaped' && (term.kind !== 'medium' || showsMedium),
  );
  const wholes = named.filter((term) => term.kind !== 'detail');
  if (wholes.length > 0) return wholes;
  return named.length > 0 ? named : terms.filter((term) => term.group && term.thing);
}

/** Whether the term carries on the noun phrase that `run` has begun. */
function continues(run: Classed[], term: Classed, next?: Classed): boolean {
  const last = run.at(-1);
  if (!last || term.is === 'verb' || term.is === 'article') return false;
  if (term.is === 'joint') {
    if (term.grammar === 'of') return Boolean(last.group ?? last.number);
    // "A big, red and shiny ball".
    const isList = term.grammar === 'and' || term.grammar === 'comma';
    const isOpen = last.is === 'modifier' && !run.some((earlier) => earlier.is === 'noun');
    return isList && isOpen && (run[0]!.is === 'article' || describes(last)) && next?.is === 'modifier';
  }
  if (
    !run.some((earlier) => isThing(earlier) && !earlier.group) ||
    run.some((earlier) => earlier.grammar === 'shaped')
  ) {
    return true;
  }
  // Once a thing is named, only more nouns lengthen the phrase: "dog house", but not "dog red cat".
  if (term.grammar === 'shaped' || term.text === "'s" || last.text === "'s") return true;
  return term.is === 'noun' && last.is === 'noun' && last.ending !== 's';
}

/** Gathers articles, modifiers and nouns into noun phrases. */
export function phrasesOf(terms: readonly Classed[]): Phrase[] {
  const phrases: Phrase[] = [];
  let run: Classed[] = [];
  const close = (next?: Classed): void => {
    // "Up" and "slowly" between a verb and what follows it stand for nothing.
    const isEmpty = run.every(
      (term) => term.is === 'article' || (term.is === 'modifier' && saysNothing(term)),
    );
    if (!isEmpty) phrases.push({ is: 'phrase', terms: run, named: namedIn(run, next) });
    run = [];
  };
  terms.forEach((term, index) => {
    if (continues(run, term, terms[index + 1])) return run.push(term);
    close(term);
    return term.is === 'verb' || term.is === 'joint' ? phrases.push(term) : run.push(term);
  });
  close();
  return phrases;
}

const saysNothing = ({ text }: Classed): boolean =>
  /ly$|^(up|out|off|away|back|all|also|just|together|each other|'s)$/.test(text);

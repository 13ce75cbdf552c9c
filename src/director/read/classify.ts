import type { Term } from './terms.ts';

/** `joint` covers the words between phrases: relations, conjunctions, pronouns and stops. */
export type WordClass = 'noun' | 'verb' | 'article' | 'modifier' | 'joint';

export interface Classed extends Term {
  is: WordClass;
}

/** Verbs that take an object so surely that "playing cards" is not cards that play. */
const TRANSITIVE = /^(hold|wear|ride|play|eat|drink|read|work|throw|kick|watch|chase|do)$/;

export const namesThing = (term?: Term): boolean => Boolean(term?.thing ?? term?.standIn);

const canBeNoun = (term?: Term): boolean =>
  namesThing(term) || Boolean(term?.kind ?? term?.strange ?? (term?.ending !== 'y' && term?.place));

const opensNounPhrase = (term?: Term): boolean =>
  term?.grammar === 'a' || term?.grammar === 'the' || Boolean(term?.number);

export const describes = (term?: Term): boolean => Boolean(term?.color ?? term?.size ?? term?.finish);

/** Whether the word before could be the one who does a verb that comes next. */
const isDoer = (before?: Classed): boolean =>
  before?.is === 'noun'
    ? before.kind !== 'medium' && (namesThing(before) || before.kind === 'missing' || !!before.strange)
    : /^(it|they|who|be|not)$/.test(before?.grammar ?? '');

interface Context {
  /** The nearest word before that is not an adverb. */
  before?: Classed;
  after?: Term;
  /** The clause's latest verb. */
  verb?: Classed;
}

/** For a word that the vocabulary has as a verb. */
function actsAsVerb(term: Term, { before, after, verb }: Context): boolean {
  if (term.ending === 'ing' || term.ending === 'ed') {
    if (isDoer(before) || (before?.grammar === 'and' && verb)) return true;
    if (namesThing(term)) return opensNounPhrase(after);
    const leadsToNoun = canBeNoun(after) || describes(after);
    return (
      !leadsToNoun || (before?.is !== 'article' && before?.is !== 'modifier' && TRANSITIVE.test(term.verb!))
    );
  }
  if (!canBeNoun(term)) return true;
  if (before?.is === 'article' || before?.is === 'modifier') return false;
  if (before?.text === 'to' || before?.grammar === 'and') {
    return (
      opensNounPhrase(after) ||
      (!!verb && verb.ending === term.ending && (!namesThing(term) || !!after?.relation))
    );
  }
  if (!isDoer(before)) return opensNounPhrase(after) && !before;
  // "A dog waves" and "dogs wave" agree; "a fruit fly" does not.
  const agrees = before?.is !== 'noun' || (before.ending === 's') !== (term.ending === 's');
  return agrees || opensNounPhrase(after) || !namesThing(term);
}

/** For any other word: "a man rings a bell", "a cat stalking birds". */
function passesForVerb(term: Term, { before, after }: Context): boolean {
  if (!isDoer(before) || term.grammar || describes(term)) return false;
  if (!term.known && /..(ing|ed)$/.test(term.text)) return true;
  const hasObject = opensNounPhrase(after) || namesThing(after) || describes(after);
  const isBare = !term.text.endsWith('s');
  if (before?.ending === 's')
    return isBare && (canBeNoun(term) ? after?.grammar === 'a' : hasObject && !term.known);
  return !isBare && (term.known ? term.ending === 's' && opensNounPhrase(after) : hasObject);
}

function classOf(term: Term, context: Context): WordClass {
  if (term.grammar === 'a' || term.grammar === 'the') return 'article';
  if (term.relation ?? (term.grammar && term.grammar !== 'filler' && term.grammar !== 'shaped'))
    return 'joint';
  // "Pan left" and "the camera orbits", but "a pan" and "a moon orbits".
  if (term.camera && !isDoer(context.before) && !(namesThing(term) && context.before?.is === 'article'))
    return 'modifier';
  if (term.verb ? actsAsVerb(term, context) : passesForVerb(term, context)) return 'verb';
  // "An orange cat" and "a glass table", but "an orange" and "a glass".
  const isAdjective =
    (describes(term) || !!term.group) && (canBeNoun(context.after) || describes(context.after));
  return canBeNoun(term) && !isAdjective ? 'noun' : 'modifier';
}

/** Decides from its neighbours what part each term plays. */
export function classify(terms: readonly Term[]): Classed[] {
  const context: Context = {};
  return terms.map((term, index) => {
    context.after = terms[index + 1];
    const classed = { ...term, is: classOf(term, context) };
    const isAdverb = classed.is === 'modifier' && /ly$|^(all|also|just|both)$/.test(term.text);
    if (!isAdverb) context.before = classed;
    if (classed.is === 'verb') context.verb = classed;
    if (term.grammar === 'stop') context.verb = undefined;
    return classed;
  });
}

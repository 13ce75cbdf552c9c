import type { Grammar, Verb } from '../../library/vocabulary/senses.ts';
import { isOneOf } from '../one-of.ts';
import type { Term } from './terms.ts';

/** `joint` covers the words between phrases: relations, conjunctions, pronouns and stops. */
export type WordClass = 'noun' | 'verb' | 'article' | 'modifier' | 'joint';

export interface Classed extends Term {
  is: WordClass;
}

interface Context {
  /** The nearest word before that is not an adverb. */
  before?: Classed;
  beforeLast?: Term;
  after?: Term;
  afterNext?: Term;
  /** The sentence's latest verb. */
  verb?: Classed;
  /** Whether an article is still waiting for its noun. */
  hasArticle?: boolean;
  /** Whether the noun phrase so far is about one thing, so that a word ending in "s" cannot be its noun. */
  isSingular?: boolean;
}

/** Verbs that take an object so surely that "playing cards" is not cards that play. */
const TRANSITIVE: Verb[] = [
  'hold',
  'ride',
  'play',
  'eat',
  'drink',
  'read',
  'work',
  'throw',
  'kick',
  'watch',
  'chase',
  'do',
];

/** Verbs that still happen when they are said as nouns: "a race" and "taking a walk", but not "a bend". */
const EVENTS: Verb[] = [
  'walk',
  'run',
  'chase',
  'swim',
  'dance',
  'jump',
  'flip',
  'fight',
  'sleep',
  'ride',
  'hug',
];

const ADVERB = /ly$|^(up|out|off|away|back|all|also|just|together|each other|'s)$/;

export const namesThing = (term?: Term): boolean => Boolean(term?.thing ?? term?.standIn);

export const describes = (term?: Term): boolean => Boolean(term?.color ?? term?.size ?? term?.finish);

export const isAdverb = (term: Classed): boolean => term.is === 'modifier' && ADVERB.test(term.text);

const canBeNoun = (term?: Term): boolean =>
  namesThing(term) || Boolean(term?.kind ?? term?.strange ?? (term?.ending !== 'y' && term?.place));

const opensPhrase = (term?: Term): boolean => isOneOf(term?.grammar, ['a', 'the']) || Boolean(term?.number);

export const joinsList = (grammar?: Grammar): boolean => isOneOf(grammar, ['and', 'comma']);

const isInPhrase = (term?: Classed): boolean => isOneOf(term?.is, ['article', 'modifier']);

/** Whether the word could be, or stand for, the one who does a verb that comes next. */
function isDoer(term?: Classed): boolean {
  if (term?.is !== 'noun')
    return term?.text === 'i' || isOneOf(term?.grammar, ['it', 'they', 'who', 'be', 'not']);
  return term.kind !== 'medium' && (namesThing(term) || term.kind === 'missing' || Boolean(term.strange));
}

/** "A pig flying" has a verb; "a flying pig" and "a tall building" do not. */
function participleIsVerb(term: Term, { before, after, verb, hasArticle }: Context): boolean {
  if (isDoer(before) || (before?.grammar === 'and' && verb) || term.verb === 'wear') return true;
  if (canBeNoun(term)) return opensPhrase(after) && !hasArticle;
  if (!canBeNoun(after) && !describes(after)) return true;
  return !hasArticle && !describes(before) && !before?.number && TRANSITIVE.includes(term.verb!);
}

/** For a verb that can be a noun too: "fish", "train", "wave". */
function nounIsVerb(term: Term, { before, after, verb }: Context): boolean {
  if (isInPhrase(before)) return false;
  if (before?.text === 'to' || before?.grammar === 'and') {
    const matchesLast = verb !== undefined && verb.ending === term.ending;
    return opensPhrase(after) || (matchesLast && (!namesThing(term) || Boolean(after?.relation)));
  }
  if (!isDoer(before)) return !before && opensPhrase(after);
  // "A duck flies" and "ducks fly" agree; "a fruit fly" does not.
  const agrees = before?.is !== 'noun' || (before.ending === 's') !== (term.ending === 's');
  return agrees || opensPhrase(after) || !(namesThing(term) || term.kind);
}

/** For a verb that the vocabulary has no noun for, but that English may: "a lemon slice", "a fall landscape". */
function bareIsVerb(term: Term, { before, after, hasArticle }: Context): boolean {
  const isEvent = isOneOf(term.verb, EVENTS);
  if (after?.grammar === 'of' && !isEvent) return false;
  if (term.ending || term.verb === 'chase') return true;
  if (isInPhrase(before) && (hasArticle || describes(before))) return isEvent && !canBeNoun(after);
  if (isInPhrase(before)) return !namesThing(after);
  return !(
    before?.is === 'noun' &&
    !before.ending &&
    isOneOf(term.verb, ['work', 'watch']) &&
    !opensPhrase(after)
  );
}

/** For a word that the vocabulary does not have as a verb: "a man rings a bell", "a cat ogling birds". */
function passesForVerb(term: Term, { before, after }: Context): boolean {
  if (!isDoer(before) || term.grammar || describes(term)) return false;
  if (!term.known && /..(ing|ed)$/.test(term.text)) return true;
  if (term.text.endsWith('s') === (before?.ending === 's')) return false;
  if (term.known) return after?.grammar === 'a' || (term.ending === 's' && opensPhrase(after));
  return opensPhrase(after) || namesThing(after) || describes(after);
}

function isVerb(term: Term, context: Context): boolean {
  const { before, after, isSingular } = context;
  if (term.group && after?.grammar === 'of') return false;
  // "A drop-top car", "a half-smoked cigar".
  if (
    term.hyphened
      ? !after?.hyphened && !isDoer(before)
      : (after?.hyphened || after?.grammar === 'shaped') && !term.ending
  )
    return false;
  // "A bird nests in a tree", "fog cloaks the forest".
  if (
    term.ending === 's' &&
    (before?.is === 'noun' || before?.weather) &&
    !before.ending &&
    (isSingular || opensPhrase(after))
  )
    return true;
  if (!term.verb) return passesForVerb(term, context);
  if (term.ending === 'ing' || term.ending === 'ed') return participleIsVerb(term, context);
  return canBeNoun(term) ? nounIsVerb(term, context) : bareIsVerb(term, context);
}

/** "An orange cat" and "a brick wall", but "an orange" and "a brick falling". */
function isAdjective(term: Term, after?: Term): boolean {
  if (!after || !(describes(term) || term.group || term.kind === 'stuff')) return false;
  if (term.text.endsWith(' of') || describes(after)) return true;
  const endsPhrase =
    after.relation ??
    after.verb ??
    (after.known ? after.grammar !== 'filler' : /(ing|ed|ly|s)$/.test(after.text));
  return term.ending !== 's' && (canBeNoun(after) || !(endsPhrase || term.group || ADVERB.test(after.text)));
}

/** "Cubes in orange, green and blue" has no fruit. */
const isInColourList = (term: Term, { before, beforeLast, after, afterNext }: Context): boolean =>
  Boolean(term.color) &&
  before?.is !== 'article' &&
  ((joinsList(after?.grammar) && Boolean(afterNext?.color) && !before?.number) ||
    (joinsList(before?.grammar) && Boolean(beforeLast?.color) && !namesThing(beforeLast)));

function classOf(term: Term, context: Context): WordClass {
  const { before, after, afterNext, hasArticle } = context;
  if (isOneOf(term.grammar, ['a', 'the'])) return 'article';
  if (term.relation || !isOneOf(term.grammar, [undefined, 'filler', 'shaped'])) return 'joint';
  // "Pan left" and "the camera orbits", but "a pan" and "a moon orbits".
  if (term.camera && !isDoer(before) && !(namesThing(term) && before?.is === 'article')) return 'modifier';
  // "A lemon yellow car" has no lemon, and "the sky is orange" no orange.
  const isShade =
    hasArticle && !term.ending && (after?.color ?? after?.text.match(/^colou?red/)) && namesThing(afterNext);
  if (isShade || isInColourList(term, context) || (term.color && before?.grammar === 'be')) return 'modifier';
  if (isVerb(term, context)) return 'verb';
  return canBeNoun(term) && !isAdjective(term, after) ? 'noun' : 'modifier';
}

const canFollow = (term?: Term): boolean =>
  Boolean(term && !term.hyphened && !term.relation && !opensPhrase(term));

/** Decides from its neighbours what part each term plays. */
export function classify(terms: readonly Term[]): Classed[] {
  const context: Context = {};
  return terms.map((term, index) => {
    [context.beforeLast, context.after, context.afterNext] = [
      terms[index - 2],
      terms[index + 1],
      terms[index + 2],
    ];
    // "A rocket-powered turtle" and "an eagle-eyed detective" have neither a rocket nor an eagle.
    if (
      term.hyphened &&
      namesThing(context.before) &&
      /..(ed|wn)$/.test(term.text) &&
      canFollow(context.after)
    )
      Object.assign(term, { grammar: 'shaped', verb: undefined });
    const classed = Object.assign(term, { is: classOf(term, context) });
    if (!isAdverb(classed) || context.before?.is === 'article') context.before = classed;
    if (classed.is !== 'modifier') context.hasArticle = classed.is === 'article';
    const endsCount =
      term.number ?? term.group ?? (term.text === "'s" || !isOneOf(classed.is, ['noun', 'modifier']));
    if (endsCount) context.isSingular = /^an?$/.test(term.text);
    if (classed.is === 'verb') context.verb = classed;
    if (term.grammar === 'stop') context.verb = undefined;
    return classed;
  });
}

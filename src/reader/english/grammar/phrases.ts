import { VERBS } from '../../../library/verbs/index.ts';
import { OWN_PASTS } from '../../../library/vocabulary/irregulars.ts';
import { spanOf, type Span } from '../../span.ts';
import { isLiving, thingOf, traitsOf } from '../things.ts';
import { formOf, isPlural } from './classes.ts';
import type { Tagged } from './tag.ts';

/** A noun with all that describes it. Adjectives alone, as in "is big and red", are one with no `head`. */
export interface NounPhrase extends Span {
  is: 'phrase';
  terms: Tagged[];
  head?: Tagged;
  determiner?: Tagged;
  /** "The girl's". */
  owner?: NounPhrase;
  /** What follows "of". */
  of?: NounPhrase;
  /** "Named Rex", "Percy the pig". */
  name?: Tagged[];
}

/** A verb with its helpers: "does not start to run". "Is" with no verb after it has no `main`. */
export interface VerbPhrase extends Span {
  is: 'doing';
  main?: Tagged;
  helpers: Tagged[];
}

export type Phrase = NounPhrase | VerbPhrase | Tagged;

/** Far longer than any real noun phrase; it keeps the work on a wall of words linear. */
const LONGEST_RUN = 16;
const DEEPEST_OF = 4;

const isListJoint = (term?: Tagged): boolean => term?.is === 'joint' && /^(and|comma)$/.test(term.joint!);
const isQuality = (term?: Tagged): boolean => term?.is === 'adjective' || term?.is === 'number';
const isNominal = (term?: Tagged): boolean => isQuality(term) || term?.is === 'noun';
const isAside = (term?: Tagged): boolean => term?.is === 'adverb' || term?.is === 'camera';

export const isNounPhrase = (phrase?: Phrase): phrase is NounPhrase => phrase?.is === 'phrase';

/** Reads a passage's terms from left to right, a phrase at a time. */
class Chunker {
  private at = 0;
  private readonly phrases: Phrase[] = [];

  constructor(private readonly terms: readonly Tagged[]) {}

  read(): Phrase[] {
    for (let term; (term = this.peek());) {
      if (this.opensNoun()) this.phrases.push(this.nounPhrase(0));
      else if (/^(verb|auxiliary|to)$/.test(term.is)) this.phrases.push(this.verbPhrase());
      else this.phrases.push(this.take());
    }
    return this.phrases;
  }

  private peek(ahead = 0): Tagged | undefined {
    return this.terms[this.at + ahead];
  }

  private take(): Tagged {
    return this.terms[this.at++]!;
  }

  private opensNoun(ahead = 0): boolean {
    const term = this.peek(ahead);
    return isNominal(term) || term?.is === 'determiner' || term?.is === 'pronoun';
  }

  /** "Feeds the cat fish" has two objects. */
  private get takesTwoObjects(): boolean {
    const last = this.phrases.at(-1);
    return last?.is === 'doing' && /^(give|send)$/.test(VERBS.get(last.main?.verb ?? '')?.kind ?? '');
  }

  /** Whether the next term carries on the noun phrase that `run` has begun. */
  private continues(run: readonly Tagged[]): boolean {
    const [last, term, next] = [run.at(-1)!, this.peek(), this.peek(1)];
    if (!term || last.is === 'pronoun' || run.length >= LONGEST_RUN) return false;
    if (last.is !== 'noun') {
      if (isAside(term)) return isNominal(next);
      if (isListJoint(term))
        return isQuality(last) && (next?.is === last.is || (isListJoint(next) && isQuality(this.peek(2))));
      // "A herd of cows", "two of the pigs".
      const isAmount = last.is === 'number' && term.link === 'of';
      return isNominal(term) || isAmount || (term.is === 'determiner' && /(^| )of$/.test(last.text));
    }
    if (isPlural(last) && thingOf(last)) return false;
    // "Sets a barn on fire".
    if (term.gear === 'blaze' && this.phrases.at(-1)?.is === 'doing') return false;
    if (term.is === 'noun') return !(isLiving(last) && this.takesTwoObjects && !isLiving(term));
    // "A lemon yellow car" is one thing, but "dog red cat" is two.
    const isBare = run[0]!.is !== 'determiner' && Boolean(thingOf(last)) && last.kind !== 'stuff';
    return term.is === 'adjective' && isNominal(next) && (!isBare || Boolean(next!.gear));
  }

  private simplePhrase(owner?: NounPhrase): NounPhrase {
    const terms = [this.take()];
    while (this.continues(terms)) terms.push(this.take());
    const head = terms.findLast(({ is }) => is === 'noun' || is === 'pronoun');
    const determiner = terms.findLast(({ is }) => is === 'determiner');
    const phrase: NounPhrase = { is: 'phrase', terms, head, determiner, owner, ...spanOf(terms) };
    if (owner) phrase.start = owner.start;
    // "The dogs bone" lacks its apostrophe.
    const isOwner =
      determiner &&
      head?.plural &&
      head.text.endsWith('s') &&
      isLiving(head) &&
      this.peek()?.is === 'noun' &&
      !isPlural(this.peek()!);
    if (isOwner && !owner && !this.takesTwoObjects)
      return this.simplePhrase({ ...phrase, head: Object.assign(head, { plural: false }) });
    if (this.peek()?.is !== 'possessive') return phrase;
    this.take();
    return isNominal(this.peek()) && !owner?.owner ? this.simplePhrase(phrase) : phrase;
  }

  private nounPhrase(depth: number): NounPhrase {
    const phrase = this.simplePhrase();
    const link = this.peek()?.is === 'link' ? this.peek()!.link : undefined;
    // "The water in the glass" is spoken of as "the contents of the glass" would be.
    const isHeld =
      link === 'in' &&
      phrase.determiner?.determiner === 'the' &&
      /^(drink|contents)$/.test(phrase.head?.kind ?? '') &&
      this.phrases.at(-1)?.is !== 'doing' &&
      traitsOf(thingOf(this.peek(2))).has('hollow');
    // And "the lid off a pot" as "the lid of a pot".
    const isLid = /^(off|from|on)$/.test(link ?? '') && phrase.head?.base === 'lid';
    const isOf = link === 'of' || isHeld || isLid;
    if (isOf && this.opensNoun(1) && depth < DEEPEST_OF) {
      this.take();
      phrase.of = this.nounPhrase(depth + 1);
    }
    return this.named(phrase);
  }

  /** Joins a thing and its name, whichever comes first. */
  private named(phrase: NounPhrase): NounPhrase {
    const skip = this.peek()?.joint === 'comma' ? 1 : 0;
    // "Final boss a giant crab".
    if (
      phrase.head?.text === 'boss' &&
      !phrase.terms.slice(0, -1).some(thingOf) &&
      this.peek(skip)?.determiner === 'a' &&
      (!skip || phrase.determiner?.determiner !== 'a')
    ) {
      this.at += skip;
      return { ...this.simplePhrase(), name: [phrase.head], start: phrase.start };
    }
    if (
      this.peek(skip)?.link === 'named' &&
      this.peek(skip + 1) &&
      this.peek(skip + 1)!.is !== 'determiner'
    ) {
      this.at += skip + 1;
      const name = [this.take()];
      while (this.peek()?.capital && name[0]!.capital && this.peek()!.is !== 'verb') name.push(this.take());
      return { ...phrase, name };
    }
    // "My dog Max".
    const [kind, last] = phrase.terms.slice(-2);
    if (
      (last?.given ?? (last?.capital && !last.known)) &&
      last === phrase.head &&
      (last.capital || !thingOf(last)) &&
      kind?.is === 'noun' &&
      !kind.capital &&
      isLiving(kind)
    )
      return { ...phrase, terms: phrase.terms.slice(0, -1), head: kind, name: [last] };
    const isName = phrase.terms.every(({ is, capital, given }) => is === 'noun' && (capital ?? given));
    const role = this.terms.slice(this.at + skip, this.at + skip + 5);
    const noun = role.find((term, at) => at > 0 && !isQuality(term) && role[at + 1]?.is !== 'noun');
    const isSetOff =
      role[0]?.determiner === 'my'
        ? role[role.indexOf(noun!) + 1]?.joint !== 'and'
        : role[role.indexOf(noun!) + 1]?.joint === 'comma';
    const isRole = role[0]?.text === 'the' || (skip > 0 && isSetOff);
    const isKnownName = Boolean(phrase.head?.given) || !thingOf(phrase.head) || skip === 0;
    if (
      !isName ||
      (this.takesTwoObjects && !isLiving(noun)) ||
      !isKnownName ||
      phrase.head?.place ||
      role[0]?.is !== 'determiner' ||
      !isRole ||
      !thingOf(noun)
    )
      return phrase;
    this.at += skip;
    const thing = this.simplePhrase();
    if (skip > 0 && this.peek()?.joint === 'comma') this.take();
    return { ...thing, name: phrase.terms, start: phrase.start };
  }

  /** Whether the verb just taken only leads on to another, as "starts" does. */
  private leadsOn(verb: Tagged): boolean {
    const skip = isAside(this.peek()) ? 1 : 0;
    const next = this.peek(skip);
    if (
      !/^(leads|tries|wishes|has)$/.test(verb.helper ?? '') &&
      verb.lemma !== 'seem' &&
      verb.lemma !== 'appear'
    )
      return false;
    const isPurpose = (verb.lemma === 'go' && formOf(verb) !== 'ing') || verb.lemma === 'come';
    return (next?.is === 'to' && !isPurpose) || (next?.is === 'verb' && formOf(next) === 'ing');
  }

  private verbPhrase(): VerbPhrase {
    const terms: Tagged[] = [];
    const last = this.phrases.at(-1);
    if (last?.is === 'adverb' && last.marker === 'not') terms.push(this.phrases.pop() as Tagged);
    for (let term; (term = this.peek()) && /^(verb|auxiliary|to|adverb)$/.test(term.is);) {
      terms.push(this.take());
      // "Gets caught" is "is caught".
      if (
        term.lemma === 'get' &&
        this.peek()?.is === 'verb' &&
        (formOf(this.peek()!) === 'ed' || OWN_PASTS.has(this.peek()!.text))
      )
        terms.splice(-1, 1, { ...term, is: 'auxiliary', auxiliary: 'be' });
      else if (term.is === 'verb' && !this.leadsOn(term))
        return { is: 'doing', main: term, helpers: terms.slice(0, -1), ...spanOf(terms) };
    }
    return { is: 'doing', helpers: terms, ...spanOf(terms) };
  }
}

/** Gathers classed terms into noun phrases and verb phrases. Other terms stand for themselves. */
export const phrasesOf = (terms: readonly Tagged[]): Phrase[] => new Chunker(terms).read();

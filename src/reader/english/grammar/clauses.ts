import type { Joint } from '../../../library/vocabulary/senses.ts';
import { factsOf, NO_FACTS, type Facts, type Trace } from '../../rules.ts';
import { formOf } from './classes.ts';
import { doerRule, listRule } from './clause-rules.ts';
import { NOBODY, type Clause, type Part } from './clause.ts';
import { factsOfNoun, factsOfVerb, isFinite } from './facts.ts';
import { withFrontsSettled } from './fronting.ts';
import { freeParticle } from './particles.ts';
import { isNounPhrase, type NounPhrase, type Phrase, type VerbPhrase } from './phrases.ts';
import type { Tagged } from './tag.ts';

/** Of a run of joints, such as ", and then", the one that counts is the first of these. */
const STRONGEST: Joint[] = [
  'cut',
  'if',
  'after',
  'before',
  'then',
  'meanwhile',
  'while',
  'but',
  'when',
  'stop',
  'who',
  'and',
  'comma',
];

/** How far past a noun its verb is looked for. */
const LOOK_AHEAD = 8;

/** Reads a passage's phrases from left to right into clauses. */
class Parser {
  private readonly clauses: Clause[] = [];
  private clause = this.open(undefined, true);
  /** The latest clause with subjects of its own. */
  private main?: Clause;
  /** Those met since the last phrase. */
  private joints: Tagged[] = [];
  /** The joint before each subject. */
  private readonly listedBy = new Map<NounPhrase, Joint | undefined>();
  private at = 0;

  constructor(
    private readonly phrases: readonly Phrase[],
    private readonly trace: Trace,
  ) {}

  read(): Clause[] {
    for (; this.at < this.phrases.length; this.at++) {
      const phrase = this.phrases[this.at]!;
      if (phrase.is === 'joint') {
        this.joints.push(phrase);
        continue;
      }
      if (this.joint !== undefined && !/^(and|comma|who)$/.test(this.joint) && !this.isEmpty) this.begin();
      else if (this.isEmpty) this.clause.joint ??= this.joint;
      if (phrase.is === 'phrase') this.readNoun(phrase);
      else if (phrase.is === 'doing') this.readVerb(phrase);
      // "Wheels it out the door", "throws it out of the window".
      else if (/^out( of)?$/.test(phrase.text) && this.isOpening)
        this.readLink({ ...phrase, is: 'link', link: 'through' });
      else if (phrase.is === 'link') this.readLink(phrase);
      // "A pet (not a cat)".
      else if (phrase.marker === 'not' && this.deniesNoun) this.readLink({ ...phrase, link: 'without' });
      else if (phrase.is === 'quote') this.readQuote(phrase);
      else this.clause.extras.push(phrase);
      this.clause.start = Math.min(this.clause.start, phrase.start);
      this.clause.end = phrase.end;
      // An adverb does not use up the joint before it: ", and slowly rises".
      const isAside = /^(adverb|camera|quote)$/.test(phrase.is) && (phrase as Tagged).marker !== 'not';
      if (!isAside) this.joints = [];
    }
    return this.clauses.filter(({ start, end }) => start <= end);
  }

  private get joint(): Joint | undefined {
    return STRONGEST.find((joint) => this.joints.some((word) => word.joint === joint));
  }

  private get isEmpty(): boolean {
    const { subjects, verb, parts, extras } = this.clause;
    return subjects.length + parts.length === 0 && !verb && !extras.some(({ is }) => is === 'quote');
  }

  /** The last phrase that was neither a joint nor an adverb. */
  private get previous(): Phrase | undefined {
    return this.phrases
      .slice(Math.max(0, this.at - 5), this.at)
      .findLast(({ is }) => !/^(joint|adverb|camera)$/.test(is));
  }

  private open(joint?: Joint, opensSentence = false): Clause {
    const clause: Clause = {
      joint,
      opensSentence,
      subjects: [],
      borrows: false,
      parts: [],
      extras: [],
      start: Infinity,
      end: 0,
    };
    this.clauses.push(clause);
    return clause;
  }

  /** Starts the next clause. Adverbs that came after the joint go with it. */
  private begin(): void {
    const { extras } = this.clause;
    const isLate = ({ is, start }: Tagged): boolean =>
      is !== 'quote' && start > (this.joints[0]?.start ?? Infinity);
    const next = this.open(
      this.joint,
      this.joints.some(({ joint }) => joint === 'stop'),
    );
    next.extras = extras.filter(isLate);
    this.clause.extras = extras.filter((extra) => !isLate(extra));
    this.clause = next;
    this.joints = [];
  }

  /** What comes after the noun phrase at hand, past any prepositions and further nouns of its own. */
  private get sequel(): Facts {
    const ahead = this.phrases
      .slice(this.at + 1, this.at + 1 + LOOK_AHEAD)
      .filter(({ is }) => is !== 'adverb');
    const verb = ahead.find(({ is }) => is !== 'link' && is !== 'phrase');
    const isOwn = verb?.is === 'doing' && (verb === ahead[0] || isFinite(verb));
    // "…and a ball thrown by a boy" has no verb of its own.
    const isReduced = isOwn && verb.helpers.length === 0 && formOf(verb.main!) === 'ed' && !this.isPast;
    return factsOf(ahead[0]?.is, ...(isOwn && !isReduced ? factsOfVerb(verb) : []));
  }

  /** "Not a cat", "not in space". */
  private get deniesNoun(): boolean {
    const [next, after] = this.phrases.slice(this.at + 1, this.at + 3);
    return isNounPhrase(next) || (next?.is === 'link' && isNounPhrase(after));
  }

  /** Whether a way out comes next. */
  private get isOpening(): boolean {
    const next = this.phrases[this.at + 1];
    return isNounPhrase(next) && /^(door|window|gate)$/.test(next.head?.base ?? '');
  }

  private get isPast(): boolean {
    const { main, helpers = [] } = this.clause.verb ?? {};
    return (main && formOf(main) === 'ed') || helpers.some(({ text }) => /^(was|were|had|did)$/.test(text));
  }

  private readNoun(noun: NounPhrase): void {
    const { verb, parts, subjects } = this.clause;
    const part = parts.at(-1);
    const isAwaited =
      part?.link &&
      part.nouns.length === 0 &&
      !this.joint &&
      !(part.link.via && !part.link.text.endsWith(' of'));
    if (isAwaited) return void part.nouns.push(noun);
    // "Under a tree sleeps a fox", "said the wolf".
    if (subjects.length === 0) return this.lead(noun);
    if (!verb && !part && this.joint !== 'who') return this.lead(noun);
    if (this.isGapped) {
      this.begin();
      Object.assign(this.clause, {
        verb,
        subjects,
        borrows: true,
        parts: [{ nouns: [noun], isEarly: false }],
      });
      return;
    }
    if (!this.joint) {
      const opensClause = !verb || (this.sequel.has('finite') && this.sequel.has('helped') && isFinite(verb));
      if (!opensClause) return void parts.push({ nouns: [noun], host: this.host, isEarly: false });
    } else if (part?.nouns.length && this.previous === part.nouns.at(-1) && this.isListed(noun, part)) {
      return void part.nouns.push(noun);
    }
    this.begin();
    this.lead(noun);
  }

  /** Whether the verb is meant again: "gives the dog a bone and the cat a fish", "puts one here and one there". */
  private get isGapped(): boolean {
    const { verb, parts } = this.clause;
    const [object, second] = parts.filter(({ isEarly }) => !isEarly);
    const next = this.phrases[this.at + 1];
    if (!this.joint || !second?.nouns[0]?.head || object!.link || this.sequel.has('doing')) return false;
    if (!second.link) return isNounPhrase(next) && next.head !== undefined;
    const isSent = ['put', 'give', 'send'].some((kind) => factsOfVerb(verb).has(kind));
    return isSent && next?.is === 'link' && next.link !== 'with' && !this.sequel.has('finite');
  }

  private isListed(noun: NounPhrase, { link, nouns }: Part): boolean {
    // Before its verb, "a man with a hat and a cane walks" is all one subject.
    const isFeature = noun.head?.kind === 'body' || noun.head?.part || !factsOfNoun(noun).has('living');
    const isWorn = link?.link === 'in' && factsOfNoun(noun).has('wearable');
    const isMidSubject = !this.clause.verb && ((link?.link === 'with' && isFeature) || isWorn);
    const { result, reason } = listRule(
      factsOfVerb(this.clause.verb),
      factsOf(link?.link ?? 'object'),
      factsOfNoun(nouns.at(-1)!),
      factsOf(...this.joints.map((word) => word.joint), nouns.length === 1 && 'second'),
      factsOfNoun(noun),
      isMidSubject ? NO_FACTS : this.sequel,
    )!;
    this.trace(noun, { result, reason });
    return result === 'list';
  }

  private get host(): NounPhrase | undefined {
    const { previous } = this;
    return isNounPhrase(previous) && !this.isEmpty ? previous : undefined;
  }

  private lead(noun: NounPhrase): void {
    const { clause } = this;
    clause.subjects.push(noun);
    this.listedBy.set(noun, this.joint);
    this.main = clause;
  }

  /**
   * In a list of things, what is said after the last is said only of those like it: "a rock, a cowboy running".
   * A main verb is said of them all.
   */
  private splitList(verb?: VerbPhrase): void {
    const { clause } = this;
    const last = clause.subjects.at(-1);
    if (!last || clause.parts.length > 0 || clause.verb) return;
    const isAnd = this.listedBy.get(last) === 'and';
    if (isAnd && verb && isFinite(verb)) return;
    const hasObject = !verb || isNounPhrase(this.phrases[this.at + 1]) || isFinite(verb);
    const isAlike = (noun: NounPhrase): boolean =>
      factsOfNoun(noun).has('living') === factsOfNoun(last).has('living');
    // In "a king, a woman dancing and a mirror" the list goes on.
    const goesOn =
      (this.phrases[this.at + 1] as Tagged | undefined)?.joint === 'and' &&
      isNounPhrase(this.phrases[this.at + 2]);
    const shares = isAnd || (!hasObject && !goesOn && this.listedBy.get(last) === 'comma');
    const first = shares
      ? clause.subjects.findLastIndex((noun) => !isAlike(noun)) + 1
      : clause.subjects.length - 1;
    if (first === 0) return;
    this.clause = this.main = this.open('comma');
    this.clause.subjects = clause.subjects.splice(first);
    this.clause.start = this.clause.subjects[0]!.start;
    clause.end = clause.subjects.at(-1)!.end;
  }

  /** A quotation that ends its sentence has the stop inside it, so the next word may open a new one. */
  private readQuote(quote: Tagged): void {
    const { verb, subjects } = this.clause;
    const next = this.phrases.slice(this.at + 1, this.at + 3);
    // After '"Who are you?" The crow laughed' it is not the crow that asked.
    const opener = isNounPhrase(next[0]) ? next[0].terms[0] : undefined;
    const isClosed = /[.!?]$/.test(quote.quote!) && opener?.capital && opener.is !== 'noun';
    const isAttributed =
      !isClosed &&
      next.some((phrase) => factsOfVerb(phrase.is === 'doing' ? phrase : undefined).has('speaks'));
    const isAwaited = factsOfVerb(verb).has('speaks') || this.isEmpty;
    if (isAttributed && !isAwaited) this.begin();
    const isOwn =
      this.clause.verb !== undefined ||
      (subjects.length === 0 &&
        !isAttributed &&
        this.clause.parts.length === 0 &&
        next[0]?.is !== 'doing' &&
        next[0]?.is !== 'link');
    this.clause.extras.push(quote);
    this.joints = isOwn && /[.!?]$/.test(quote.quote!) ? [{ ...quote, joint: 'stop' }] : [];
  }

  private readLink(link: Tagged): void {
    const next = this.phrases[this.at + 1];
    const last = this.clause.parts.at(-1);
    // "A drone shot of".
    if (link.link === 'of' && this.isEmpty) return;
    // "Not in space", "from under the bed".
    const outer = last?.nouns.length === 0 && !last.link?.via ? last.link : undefined;
    if (outer?.marker === 'not' || /^(from|out-of)$/.test(outer?.link ?? '')) return;
    // "By hitting it" says how, and "without looking" what is not done.
    if (next?.is === 'doing' && link.link !== 'without' && !link.via) return;
    // "He ran, and in the forest he slept".
    const opensClause =
      this.joint === 'and' && this.clause.verb && this.phrases[this.at + 2]?.is === 'phrase';
    if (opensClause) this.begin();
    this.splitList();
    this.clause.parts.push({ link, nouns: [], host: this.host, isEarly: !this.clause.verb });
  }

  private readVerb(verb: VerbPhrase): void {
    const { clause, host, joint } = this;
    const part = clause.parts.at(-1);
    const isInverted = isNounPhrase(this.phrases[this.at + 1]) && isFinite(verb) && this.isFronted;
    const { result, reason } = doerRule(
      factsOf(
        ...factsOfVerb(clause.verb),
        clause.subjects.some((noun) => factsOfNoun(noun).has('living')) && 'lively',
        clause.parts.some(({ link }) => !link) && 'transitive',
        clause.joint === 'who' && this.main?.verb && isFinite(this.main.verb) && 'relative',
      ),
      factsOf(part?.link?.link ?? 'object'),
      host ? factsOfNoun(host) : NO_FACTS,
      factsOf(joint ?? 'none', ...this.joints.map((word) => word.joint)),
      factsOfVerb(verb),
    )!;
    const isHosts = result === 'noun' && host && part?.nouns.includes(host);
    // In "he went on, facing wolves and cold, and found it" the cold finds nothing.
    const told = this.clauses.at(-2);
    const isLeftOver =
      !clause.verb &&
      /^(and|then)$/.test(joint ?? '') &&
      /^(and|comma)$/.test(clause.joint ?? '') &&
      told?.verb &&
      isFinite(verb);
    if (isLeftOver) this.main = told;
    if (!clause.verb && (clause.subjects.length > 0 || isInverted) && !isHosts && !isLeftOver) {
      if (!joint || joint === 'who') this.splitList(verb);
      this.clause.verb = verb;
      return this.gatherSubjects(verb);
    }
    this.trace(verb, { result: `done by the ${result === 'last' ? 'last doer' : result}`, reason });
    const last = this.clauses.findLast(({ subjects }) => subjects.length > 0);
    const object = result === 'object' && clause.parts.find(({ link }) => !link)?.nouns;
    const doers = isHosts ? [host] : object || (result === 'subject' ? this.resumed : last)?.subjects;
    if (clause.verb || clause.subjects.length > 0) this.begin();
    if (part?.link?.link === 'without' && part.nouns.length === 0)
      verb.helpers.push({ ...part.link, marker: 'not' });
    Object.assign(this.clause, { verb, subjects: doers ?? [], borrows: Boolean(doers) || !isFinite(verb) });
    // With nobody named so far, what follows is still the verb's object.
    if (!doers) this.clause.subjects = [NOBODY];
  }

  /** The clause that a further verb goes on from: in "he waits until it falls, then runs" it is he who runs. */
  private get resumed(): Clause | undefined {
    const { main, clauses, joints } = this;
    const isAside = main && !main.opensSentence && /^(while|when|before|after|who|)$/.test(main.joint ?? '');
    const isOver = this.clause.joint === 'then' || joints.some(({ joint }) => joint === 'comma');
    return (isAside && isOver && clauses[clauses.indexOf(main) - 1]) || main;
  }

  /** In "a chef with a hat and a waitress argue", both do. */
  private gatherSubjects(verb: VerbPhrase): void {
    const { clause } = this;
    const before = this.clauses.at(-2);
    const { text } = verb.helpers[0] ?? verb.main!;
    const isPlural =
      /^(are|were)$/.test(text) || (verb.helpers.length === 0 && formOf(verb.main!) === 'base');
    const isAlone = clause.subjects.length === 1 && !factsOfNoun(clause.subjects[0]!).has('plural');
    if (isPlural && isAlone && clause.joint === 'and' && before && !before.verb)
      clause.subjects.unshift(...before.subjects);
  }

  /** Whether a place or a quotation has opened the clause, so that its subject may follow its verb. */
  private get isFronted(): boolean {
    const { subjects, parts, extras } = this.clause;
    return subjects.length === 0 && (parts.length > 0 || extras.some(({ is }) => is === 'quote'));
  }
}

/** Splits phrases into clauses, and finds each verb's doer. `trace` is told which rule decided what. */
export function clausesOf(phrases: readonly Phrase[], trace: Trace): Clause[] {
  const clauses = withFrontsSettled(new Parser(phrases, trace).read());
  for (const clause of clauses) freeParticle(clause, trace);
  return clauses;
}

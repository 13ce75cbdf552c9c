import type { Verb } from '../../library/vocabulary/senses.ts';
import type { Classed } from '../read/classify.ts';
import { articleOf, headOf, isNounPhrase, wordIn, type NounPhrase, type Phrase } from '../read/phrases.ts';
import { lookOf } from './actors.ts';
import type { Company } from './company.ts';
import { isLiving, type Actor } from './scene.ts';
import { tieBetween, type Bridge } from './ties.ts';

/** Verbs that give way to a livelier one: "sitting and eating" is eating. */
const isWeak = (verb?: Verb): boolean => /^(|idle|sit|hold|wear|watch|do|move|ride)$/.test(verb ?? '');

/** A bridge that waits for its far end. */
interface Reach extends Bridge {
  from: Actor[];
  /** "Chased by": what comes next is the doer. */
  passive?: boolean;
}

/** Walks a passage from left to right, keeping track of who does what to whom. */
export class ClauseReader {
  private subjects: Actor[] = [];
  /** Whether the clause has a subject at all, on stage or not. */
  private hasSubject = false;
  private objects: Actor[] = [];
  private reach?: Reach;
  /** The bridge to the latest object, which a list goes on using: "wearing a hat and a scarf". */
  private lastReach?: Reach;
  /** What came before its subject: "under a tree sleeps a fox". */
  private fronted: { verb?: Verb; bridge?: Bridge; to?: Actor[] } = {};

  constructor(
    private readonly company: Company,
    private readonly actorsOf: (phrase: NounPhrase) => Actor[],
  ) {}

  read(phrases: readonly Phrase[]): void {
    phrases.forEach((phrase, at) => {
      const [before, after] = [phrases[at - 1], phrases[at + 1]];
      if (isNounPhrase(phrase)) this.readNounPhrase(phrase, before, after, phrases[at + 2]);
      else if (phrase.is === 'verb') this.readVerb(phrase, before, after);
      else this.readJoint(phrase, before, after, phrases[at + 2]);
    });
  }

  private readVerb({ verb = 'do', ending }: Classed, before?: Phrase, after?: Phrase): void {
    // In "a cat watching a dog running" it is the dog that runs; a ridden horse does not sing.
    const isFree =
      !/^(ride|hold|wear)$/.test(this.lastReach?.verb ?? '') &&
      !/^(on|in)$/.test(this.lastReach?.relation ?? '');
    const followsObject = isNounPhrase(before) && isFree && ending === 'ing';
    if ((followsObject || wordIn(before)?.grammar === 'who') && this.objects.some(isLiving))
      this.lead(this.objects);
    if (!this.hasSubject && this.company.actors.length === 0) this.lead(this.company.recallLeads());
    const passive = wordIn(after)?.relation === 'by' && ending !== 'ing' && ending !== 's';
    if (!this.hasSubject) this.fronted.verb = verb;
    if (!passive) this.perform(this.subjects, verb);
    this.reach = { from: this.subjects, verb, passive };
    this.objects = [];
  }

  private readJoint(
    { grammar, relation }: Classed,
    before?: Phrase,
    after?: Phrase,
    afterNext?: Phrase,
  ): void {
    if (relation) {
      if (this.reach?.passive) return;
      // "A table with a vase on it" and "a cat on a stool on a table" speak of the latest thing.
      const pointsBack = /^(it|they)$/.test(wordIn(after)?.grammar ?? '') && afterNext?.is !== 'verb';
      const isStacked = /^(on|in)$/.test(relation) && /^(on|in)$/.test(this.lastReach?.relation ?? '');
      const isLatest = isNounPhrase(before) && this.objects.length > 0 && (pointsBack || isStacked);
      this.reach = { from: isLatest ? this.objects : this.subjects, verb: this.reach?.verb, relation };
      if (/^(left|right)$/.test(relation) && !isNounPhrase(after)) this.takeSide(relation);
    } else if (grammar === 'of') {
      this.reach ??= { from: this.objects.length > 0 ? this.objects : this.subjects, relation: 'of' };
    } else if (grammar === 'it' || grammar === 'they') {
      this.readPronoun();
    } else if (grammar === 'stop' || grammar === 'then') {
      this.reach = this.lastReach = undefined;
      this.objects = [];
    } else if (grammar !== 'be') {
      this.reach = undefined;
    }
  }

  private readPronoun(): void {
    const { reach } = this;
    const others = this.company.actors.filter((actor) => !reach?.from.includes(actor));
    if (this.company.actors.length === 0 && !reach) this.lead(this.company.recallLeads());
    if (reach)
      this.connect(
        reach,
        (others.filter((actor) => actor.leads).length > 0
          ? others.filter((actor) => actor.leads)
          : others
        ).slice(-1),
      );
  }

  private readNounPhrase(phrase: NounPhrase, before?: Phrase, after?: Phrase, afterNext?: Phrase): void {
    const isListed = /^(and|comma)$/.test(wordIn(before)?.grammar ?? '');
    const isDrink =
      this.reach?.relation === 'of' && this.reach.from.length > 0 && headOf(phrase)?.kind === 'drink';
    if (phrase.isProp && !this.subjects.some(isLiving)) return;
    const named = isDrink ? [] : this.actorsOf(phrase);
    const isNew = articleOf(phrase)?.grammar === 'a' || phrase.terms.some((term) => term.number);
    const actors = named.map((actor) => this.company.admit(actor, isNew));
    if (actors.length === 0) return this.passOver(phrase, before, after);
    const hasVerb = after?.is === 'verb' || (wordIn(after)?.grammar === 'be' && afterNext?.is === 'verb');
    const reach =
      this.reach ?? (isListed && this.goesOn(actors, hasVerb, before, after) ? this.lastReach : undefined);
    if (reach && reach.from.length > 0) this.connect(reach, actors);
    else if (
      reach?.relation &&
      !this.hasSubject &&
      !/^(of|with)$/.test(reach.relation) &&
      this.company.actors.length === actors.length
    ) {
      this.fronted = { ...this.fronted, bridge: reach, to: actors };
    } else
      this.lead(
        isListed && !this.lastReach && !this.subjects.some((actor) => actor.verb)
          ? [...this.subjects, ...actors]
          : actors,
      );
    this.reach = undefined;
  }

  /** Whether a listed phrase is one more object, rather than a new subject. */
  private goesOn(actors: Actor[], hasVerb: boolean, before?: Phrase, after?: Phrase): boolean {
    const { lastReach, objects } = this;
    if (!lastReach || actors.some(isLiving) !== objects.some(isLiving) || (hasVerb && actors.some(isLiving)))
      return false;
    const isPlaced = lastReach.relation && lastReach.relation !== 'with';
    return !isPlaced || (wordIn(before)?.grammar === 'and' && !wordIn(after)?.relation);
  }

  /** A phrase with nothing to stage may still describe ("the cat is black") or lead on ("a photo of"). */
  private passOver(phrase: NounPhrase, before?: Phrase, after?: Phrase): void {
    const head = headOf(phrase);
    const describes = wordIn(before)?.grammar === 'be' || (isNounPhrase(before) && !this.reach);
    if (describes && !head) {
      for (const actor of this.objects.length > 0 ? this.objects : this.subjects)
        Object.assign(actor, { ...lookOf(phrase), ...actor });
    }
    if (wordIn(after)?.grammar === 'of') {
      this.reach ??= { from: [] };
      return;
    }
    if (
      !this.reach &&
      (head?.strange || head?.kind === 'missing') &&
      wordIn(before)?.grammar !== 'and' &&
      after?.is === 'verb'
    ) {
      this.subjects = [];
      this.hasSubject = true;
    }
    if (this.reach) this.objects = [];
    this.reach = undefined;
  }

  private lead(actors: Actor[]): void {
    this.subjects = actors;
    this.objects = [];
    this.lastReach = undefined;
    this.hasSubject ||= actors.length > 0;
    if (actors.length === 0) return;
    const { verb, bridge, to = [] } = this.fronted;
    this.fronted = {};
    for (const actor of actors) actor.leads = true;
    if (verb) this.perform(actors, verb);
    if (bridge) this.connect({ ...bridge, from: actors }, to);
  }

  private perform(doers: Actor[], verb: Verb): void {
    for (const doer of doers)
      if (isWeak(doer.verb) && !(doer.verb && /^(wear|do|watch)$/.test(verb))) doer.verb = verb;
  }

  private connect(reach: Reach, objects: Actor[]): void {
    const [doers, targets] = reach.passive ? [objects, reach.from] : [reach.from, objects];
    if (reach.passive) this.perform(doers, reach.verb!);
    for (const doer of doers) {
      for (const target of targets) {
        const tie = tieBetween(doer, reach, target);
        if (tie) this.company.ties.push(tie);
      }
    }
    this.objects = objects;
    this.lastReach = reach;
    this.reach = undefined;
  }

  /** "A cat on the left": of whoever else there is. */
  private takeSide(side: string): void {
    const [actor] = this.objects.length > 0 ? this.objects : this.subjects;
    const other = this.company.actors.find((candidate) => candidate !== actor);
    if (actor && other) this.company.ties.push({ from: actor, kind: side as 'left' | 'right', to: other });
  }
}

import type { Grammar, Verb } from '../../library/vocabulary/senses.ts';
import { isOneOf } from '../one-of.ts';
import { joinsList, type Classed } from '../read/classify.ts';
import {
  articleOf,
  asks,
  grammarOf,
  headOf,
  isNounPhrase,
  wordIn,
  type NounPhrase,
  type Phrase,
} from '../read/phrases.ts';
import { belongingTo, lookOf } from './actors.ts';
import type { Company } from './company.ts';
import { FORCEFUL, NATURAL, perform, SLIGHT } from './perform.ts';
import { isLiving, type Actor } from './scene.ts';
import { PORTABLE_METRES, type Bridge } from './ties.ts';

const POSSESSIVE = /^(its|his|her|their)$/;

/** A bridge that waits for its far end. */
interface Reach extends Bridge {
  from: Actor[];
  /** "Chased by": what comes next is the doer. */
  passive?: boolean;
}

interface Neighbours {
  before?: Phrase;
  after?: Phrase;
  /** Whether a verb comes next, perhaps after "is". */
  verbFollows: boolean;
  /** Whether "of" and some whole thing come next, as in "the keys of a piano". */
  ownerFollows: boolean;
}

const isAboard = (reach?: Bridge): boolean => isOneOf(reach?.relation, ['on', 'in']);

/** Walks a passage from left to right, keeping track of who does what to whom. */
export class ClauseReader {
  /** Empty when the clause is about something that is not on stage; undefined before there is any. */
  private subjects?: Actor[];
  /** The subjects, with those that commas list before them. */
  private listed: Actor[] = [];
  private objects: Actor[] = [];
  private reach?: Reach;
  /** The bridge to the latest object, which a list goes on using: "wearing a hat and a scarf". */
  private lastReach?: Reach;
  /** What came before its subjects: "under a tree sleeps a fox", "a race between a hare and a snail". */
  private fronted: { verb?: Verb; bridge?: Bridge; to?: Actor[] } = {};
  /** The verb of something in passing that is not on stage: "a samurai, petals falling". */
  private strayVerb?: Phrase;

  constructor(
    private readonly company: Company,
    private readonly actorsOf: (phrase: NounPhrase) => Actor[],
  ) {}

  read(phrases: readonly Phrase[]): void {
    phrases.forEach((phrase, at) => {
      // "Who is wearing" reads as "who wears".
      const before =
        phrases[at - (grammarOf(phrases[at - 2]) === 'who' && grammarOf(phrases[at - 1]) === 'be' ? 2 : 1)];
      const after = phrases[at + 1];
      const verbFollows = phrases[at + (wordIn(after)?.grammar === 'be' ? 2 : 1)]?.is === 'verb';
      const owner = wordIn(after)?.grammar === 'of' ? phrases[at + 2] : undefined;
      const ownerFollows = asks(owner) && Boolean(articleOf(owner));
      const neighbours = { before, after, verbFollows, ownerFollows };
      if (isNounPhrase(phrase)) this.readNounPhrase(phrase, neighbours);
      else if (phrase === this.strayVerb) this.reach = { from: [] };
      else if (phrase.is === 'verb') this.readVerb(phrase, neighbours);
      else if (phrase.relation) this.readRelation(phrase, neighbours);
      else this.readJoint(phrase, neighbours);
    });
  }

  /** Whoever was named last. */
  private get latest(): Actor[] {
    return this.objects.length > 0 ? this.objects : (this.subjects ?? []);
  }

  private readVerb({ verb = 'do', ending, base }: Classed, { before, after }: Neighbours): void {
    // In "a cat watching a dog running" it is the dog that runs; a ridden horse does not sing.
    const isCarried = isAboard(this.lastReach) || isOneOf(this.lastReach?.verb, ['ride', 'hold', 'wear']);
    const isObjects =
      wordIn(before)?.grammar === 'who' || (isNounPhrase(before) && ending === 'ing' && !isCarried);
    if (isObjects && this.objects.some(isLiving)) this.lead(this.objects);
    if (!this.subjects) this.lead(this.company.recallLeads());
    const isCommand = !before && !ending && isOneOf(verb, ['work', 'hold', 'talk']);
    // In "lightning strikes a tree" it is not the tree that strikes, nor in "a volcano erupts near a cow" the cow.
    const hasOwnDoer =
      isNounPhrase(before) && (isOneOf(verb, NATURAL) || (isNounPhrase(after) && isOneOf(verb, FORCEFUL)));
    this.fronted.verb = this.subjects || isCommand || hasOwnDoer || isOneOf(verb, SLIGHT) ? undefined : verb;
    const passive = wordIn(after)?.relation === 'by' && ending !== 'ing' && ending !== 's';
    // A horse that pulls a cart goes with it, not in it.
    const relation = isOneOf(base, ['push', 'pull', 'drag', 'tow']) ? 'with' : undefined;
    this.reach = { from: this.subjects ?? [], verb, relation, passive };
    // A boat that is "tossed about" throws nothing.
    const suffers = ending === 'ed' && !this.reach.from.some(isLiving) && isOneOf(verb, FORCEFUL);
    // "Cats, dogs, pigs dancing" all dance, but in "a cat, a man riding a horse" only the man rides.
    if (!passive && !suffers)
      perform(isNounPhrase(after) || !this.subjects?.length ? this.reach.from : this.listed, verb);
    this.objects = [];
  }

  private readRelation({ relation, text }: Classed, { before, after }: Neighbours): void {
    if (this.reach?.passive) return;
    // "A table with a vase on it" and "a cat on a stool on a table" speak of the latest thing.
    const pointsBack = isOneOf(wordIn(after)?.grammar, ['it', 'they']);
    const isStacked = isAboard({ relation }) && isAboard(this.lastReach);
    // "A cat on the left", "a candle on top": of whoever else there is.
    const isLoose = !isNounPhrase(after) && (isOneOf(relation, ['left', 'right']) || text === 'on top');
    const from =
      isLoose || wordIn(before)?.grammar === 'who' || (isNounPhrase(before) && (pointsBack || isStacked))
        ? this.latest
        : this.subjects;
    // "Cutting a cake on a table" is still work, which is not done from on top of the table.
    const hadObject = isNounPhrase(before) && !this.lastReach?.relation && isAboard({ relation });
    const verb =
      this.reach?.verb ?? (hadObject || this.lastReach?.verb === 'wear' ? this.lastReach?.verb : undefined);
    this.reach = { from: from ?? [], verb, relation, object: hadObject ? this.objects[0] : undefined };
    if (isLoose) this.connect(this.reach, this.company.otherThan(this.reach.from));
  }

  private readJoint({ grammar }: Classed, { verbFollows }: Neighbours): void {
    if (grammar === 'of') {
      this.reach ??= { from: this.latest, relation: 'of' };
    } else if (grammar === 'it' || grammar === 'they') {
      // In "a table with a vase and a cup on it", it is whatever has them.
      const owners = this.lastReach?.relation === 'with' && this.lastReach.from;
      if (this.reach && !verbFollows)
        this.connect(this.reach, owners || this.company.otherThan(this.reach.from));
      else if (!this.subjects) this.lead(this.company.recallLeads());
    } else if (grammar === 'stop' || grammar === 'then') {
      this.reach = this.lastReach = undefined;
      if (this.subjects) this.fronted = {};
      this.objects = [];
    } else if (grammar !== 'be') {
      this.reach = undefined;
    }
  }

  private readNounPhrase(phrase: NounPhrase, neighbours: Neighbours): void {
    if (phrase.isProp && !this.subjects?.some(isLiving)) return;
    const owner = POSSESSIVE.test(articleOf(phrase)?.text ?? '') ? this.subjects?.[0] : undefined;
    const named = this.actorsOf(phrase).flatMap((actor) => belongingTo(owner, actor, phrase));
    const isNew = articleOf(phrase)?.grammar === 'a' || phrase.terms.some((term) => term.number);
    const actors = named
      .filter((actor) => isLiving(actor) || isNew || !neighbours.ownerFollows)
      .flatMap((actor) => this.company.admit(actor, isNew));
    if (actors.length === 0) return this.passOver(phrase, neighbours);
    if (phrase.gear) this.company.equip(actors.at(-1)!, this.actorsOf(phrase.gear)[0]);

    const isListed = joinsList(wordIn(neighbours.before)?.grammar);
    const reach =
      this.reach ?? (isListed && this.isOneMoreObject(actors, neighbours) ? this.lastReach : undefined);
    const isFronted =
      !this.subjects &&
      !this.fronted.to &&
      !this.fronted.verb &&
      !isOneOf(reach?.relation, [undefined, 'of', 'with']);
    if (reach?.from.length) this.connect(reach, actors);
    else if (isFronted) this.fronted = { ...this.fronted, bridge: reach, to: actors };
    else this.leadWithList(actors, wordIn(neighbours.before)?.grammar);
    this.reach = undefined;
  }

  /** "Chasing a cat and a mouse" has two objects; "on a chair and a dog on a bed" has a new subject. */
  private isOneMoreObject(actors: Actor[], { before, after, verbFollows }: Neighbours): boolean {
    // A teddy bear can be held along with a balloon.
    const isToy =
      this.lastReach?.verb === 'hold' && !verbFollows && actors.every(({ thing }) => thing.metres < 1);
    const isAlive = isToy ? this.objects.some(isLiving) : actors.some(isLiving);
    if (!this.lastReach || isAlive !== this.objects.some(isLiving) || (isAlive && verbFollows)) return false;
    const isUnwearable =
      this.lastReach.verb === 'wear' && !actors.some(({ thing }) => thing.category === 'clothing');
    const isUnwieldy =
      this.lastReach.verb === 'hold' && actors.some(({ thing }) => thing.metres > PORTABLE_METRES);
    if (isUnwearable || isUnwieldy) return false;
    const isPlaced = !isOneOf(this.lastReach.relation, [undefined, 'with']);
    return !isPlaced || (wordIn(before)?.grammar === 'and' && !wordIn(after)?.relation);
  }

  /** A phrase with nothing to stage may still describe ("the cat is black") or lead on ("a photo of"). */
  private passOver(phrase: NounPhrase, { before, after, verbFollows }: Neighbours): void {
    const head = headOf(phrase);
    const word = wordIn(before)?.grammar;
    if (!head && (isOneOf(word, ['be', 'who']) || isNounPhrase(before))) {
      for (const actor of this.latest) Object.assign(actor, { ...lookOf(phrase), ...actor });
    }
    if (wordIn(after)?.grammar === 'of') {
      this.reach ??= { from: [] };
      return;
    }
    const isUnknownDoer = (head?.strange ?? head?.kind === 'missing') && verbFollows && word !== 'and';
    const isInPassing = this.reach
      ? this.reach.relation === 'with' && (head?.grammar ?? head?.place) && !this.reach.from.some(isLiving)
      : isOneOf(word, ['comma', 'stop']);
    if (head && isInPassing && this.subjects && after?.is === 'verb') this.strayVerb = after;
    else if (isUnknownDoer && !this.reach) this.subjects = [];
    if (this.reach) this.objects = [];
    // "With long hair and sunglasses" goes on to the sunglasses.
    if (this.reach?.relation === 'with' || this.reach?.verb === 'wear') this.lastReach = this.reach;
    // The verb has had its object, but still colours a relation that comes next.
    const wasObject = this.reach?.verb && !this.reach.relation && wordIn(after)?.relation === 'on';
    this.reach = wasObject
      ? {
          from: this.reach!.from,
          verb: isOneOf(this.reach!.verb, ['work', 'ride']) ? this.reach!.verb : 'do',
        }
      : undefined;
  }

  /** Subjects that are listed together share what comes next, if they are alike: a pill wears no sunglasses. */
  private leadWithList(actors: Actor[], joint?: Grammar): void {
    const isOpen = joinsList(joint) && !this.lastReach;
    const alike = this.listed.filter(
      (other) => isOpen && !other.verb && isLiving(other) === actors.some(isLiving),
    );
    const listed = [...new Set([...alike, ...actors])];
    this.lead(joint === 'and' ? listed : actors);
    this.listed = listed;
  }

  private lead(actors: Actor[]): void {
    if (actors.length === 0) return;
    const { verb, bridge, to = [] } = this.fronted;
    this.subjects = this.listed = actors;
    this.objects = [];
    this.lastReach = undefined;
    this.fronted = { verb };
    for (const actor of actors) actor.leads = true;
    if (verb) perform(actors, verb);
    if (bridge) this.connect({ ...bridge, from: actors }, to);
  }

  private connect(reach: Reach, objects: Actor[]): void {
    const [doers, targets] = reach.passive ? [objects, reach.from] : [reach.from, objects];
    if (reach.passive) perform(doers, reach.verb!);
    for (const doer of doers) for (const target of targets) this.company.tie(doer, reach, target);
    this.objects = objects;
    this.lastReach = reach;
    this.reach = undefined;
  }
}

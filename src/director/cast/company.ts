import { hasTie, isA, isLiving, tiesLike, type Actor, type Scene, type Tie } from './scene.ts';
import { bridgeTo, tieBetween, type Bridge } from './ties.ts';

const LOOKS = ['color', 'size', 'finish'] as const;

/** More than any shot can show; they keep the work on a wall of words small. */
const MAX_ACTORS = 40;
const MAX_TIES = 80;

const couldBe = (known: Actor, named: Actor): boolean =>
  known.name === named.name &&
  LOOKS.every((look) => !named[look] || !known[look] || named[look] === known[look]);

/** "The dog" may be the puppy already met, but Spiderman is not Superman, nor are "her ducklings" the duck. */
const answers = (known: Actor, named: Actor): boolean =>
  known.noun.toLowerCase() === named.noun.toLowerCase() ||
  (/^the/i.test(named.words) && named.count <= known.count);

/** The actors of one shot, each once however often the prompt names it. */
export class Company implements Scene {
  readonly actors: Actor[] = [];
  ties: Tie[] = [];

  /** `earlier` are the story's shots so far. */
  constructor(private readonly earlier: readonly Scene[]) {}

  /** The actor that a noun phrase means: one already met, a new one, or none when the company is full. */
  admit(named: Actor, isNew: boolean): Actor[] {
    const namesakes = this.actors.filter((actor) => actor.name === named.name);
    const present = isNew
      ? undefined
      : namesakes.findLast((actor) => couldBe(actor, named) && answers(actor, named));
    if (present) {
      for (const look of LOOKS) if (named[look]) Object.assign(present, { [look]: named[look] });
      present.depth ??= named.depth;
      return [present];
    }
    if (this.actors.length >= MAX_ACTORS && namesakes.length > 0) return [];
    const known = this.earlier.flatMap((scene) => scene.actors).findLast((actor) => couldBe(actor, named));
    if (!known || namesakes.length > 0) {
      this.actors.push(named);
      return [named];
    }
    const { count, counted } = named.counted || known.count === 1 ? named : known;
    return [Object.assign(this.recall(known), named, { count, counted })];
  }

  /** Brings on what comes with an actor: a hat to wear, a board to ride, a picture to bear. */
  equip(owner: Actor, gear?: Actor): void {
    const bridge = gear && bridgeTo(gear);
    const isPrint = gear?.thing.wornOn === 'front';
    // The library's own pirate has his hat on already, and so has a pirate cat that is named again.
    const isDressed =
      (gear?.noun === owner.noun && owner.match !== 'stand-in') ||
      tiesLike(this, { from: owner }).some(({ to }) => to.name === gear?.name);
    // Anything can catch fire, but a burning candle has its flame already.
    const suits = gear?.name === 'blaze' ? !owner.thing.bones?.flame : isLiving(owner) || isPrint;
    if (!bridge || isDressed || !suits) return;
    for (const actor of this.admit({ ...gear, count: isPrint ? 1 : owner.count }, true)) {
      // What somebody says, or pictures, hangs over their head.
      if (isPrint && isLiving(owner)) this.tie(actor, { relation: 'above' }, owner);
      else this.tie(owner, bridge, actor);
    }
    if (bridge.verb === 'ride') owner.verb ??= 'ride';
  }

  tie(from: Actor, bridge: Bridge, to: Actor): void {
    const tie = this.ties.length < MAX_TIES && tieBetween(from, bridge, to);
    if (!tie || hasTie(this, tie)) return;
    this.ties.push(tie);
    if (tie.kind !== 'facing') return;
    // Whoever works at a desk puts the laptop down on it.
    const tool =
      from.verb === 'work' && isA(to, 'furniture')
        ? tiesLike(this, { from, kind: 'holding' })[0]?.to
        : undefined;
    if (bridge.object && bridge.object !== to) this.put(bridge.object, bridge, to);
    else if (tool) this.put(tool, { relation: 'on' }, to);
  }

  /** Who "it" is, when it is none of `actors`: a subject if there is one, from this shot or the last. */
  otherThan(actors: readonly Actor[]): Actor[] {
    if (this.actors.every((actor) => actors.includes(actor))) this.recallLeads();
    const others = this.actors.filter((actor) => !actors.includes(actor));
    const other = others.findLast((actor) => actor.leads) ?? others.at(-1);
    return other ? [other] : [];
  }

  /** The last shot's subjects, for a shot that says only "then it sleeps". */
  recallLeads(): Actor[] {
    const leads = this.earlier.at(-1)?.actors.filter((actor) => actor.leads) ?? [];
    return leads.map(
      (lead) => this.actors.find((actor) => actor.origin === (lead.origin ?? lead)) ?? this.recall(lead),
    );
  }

  /** Takes a thing out of its user's hands, and sets it on or in another. */
  private put(object: Actor, { relation }: Bridge, to: Actor): void {
    if (!to.thing.sockets?.[relation === 'in' ? 'inside' : 'top']) return;
    this.ties = this.ties.filter((tie) => tie.to !== object);
    this.tie(object, { relation }, to);
  }

  /** Brings back an actor of an earlier shot, dressed as it was. */
  private recall(known: Actor): Actor {
    const actor = { ...known, verb: undefined, depth: undefined, origin: known.origin ?? known };
    this.actors.push(actor);
    const clothes = this.earlier.flatMap((scene) => tiesLike(scene, { from: known, kind: 'wearing' }));
    for (const { to } of clothes) {
      const garment = { ...to, origin: to.origin ?? to };
      this.actors.push(garment);
      this.ties.push({ from: actor, kind: 'wearing', to: garment });
    }
    return actor;
  }
}

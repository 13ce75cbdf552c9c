import type { Actor, Scene, Tie } from './scene.ts';

const LOOKS = ['color', 'size', 'finish'] as const;

const couldBe = (known: Actor, named: Actor): boolean =>
  known.name === named.name &&
  LOOKS.every((look) => !named[look] || !known[look] || named[look] === known[look]);

/** The actors of one shot, each once however often the prompt names it. */
export class Company implements Scene {
  readonly actors: Actor[] = [];
  readonly ties: Tie[] = [];

  /** `earlier` are the story's shots so far. */
  constructor(private readonly earlier: readonly Scene[]) {}

  /** The actor that a noun phrase means: one already met or, failing that, the new one. */
  admit(named: Actor, isNew: boolean): Actor {
    const present = isNew ? undefined : this.actors.findLast((actor) => couldBe(actor, named));
    if (present) {
      for (const look of LOOKS) Object.assign(present, { [look]: present[look] ?? named[look] });
      return present;
    }
    const isFirst = !this.actors.some((actor) => actor.name === named.name);
    const known = this.earlier.flatMap((scene) => scene.actors).findLast((actor) => couldBe(actor, named));
    if (!known || !isFirst) {
      this.actors.push(named);
      return named;
    }
    const { count, counted } = named.counted || known.count === 1 ? named : known;
    return Object.assign(this.recall(known), named, { count, counted });
  }

  /** The last shot's subjects, for a shot that says only "then it sleeps". */
  recallLeads(): Actor[] {
    const leads = this.earlier.at(-1)?.actors.filter((actor) => actor.leads) ?? [];
    return leads.map(
      (lead) => this.actors.find((actor) => actor.origin === (lead.origin ?? lead)) ?? this.recall(lead),
    );
  }

  /** Brings back an actor of an earlier shot, dressed as it was. */
  private recall(known: Actor): Actor {
    const actor = { ...known, verb: undefined, origin: known.origin ?? known };
    this.actors.push(actor);
    for (const { from, kind, to } of this.earlier.flatMap((scene) => scene.ties)) {
      if (from === known && kind === 'wearing') this.ties.push({ from: actor, kind, to: this.recall(to) });
    }
    return actor;
  }
}

import type { Actor, Scene, Tie } from '../cast/scene.ts';
import { isLiving } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import { carry, endsOf } from './carry.ts';
import type { Group, Piece } from './group.ts';
import { huddle } from './huddle.ts';
import { PLACINGS } from './relations.ts';

/** Actions that a pair with no one else to face does to each other. */
const MUTUAL = ['fight', 'talk', 'hug'] as const;

/** Who stands on the floor, who is carried, and who is bound to whom. */
export class Floor {
  private readonly carriers = new Map<Actor, Actor>();
  /** Each standing actor's group. Actors that a relation binds share one. */
  private readonly groups = new Map<Actor, Group>();
  private readonly bound = new Set<Actor>();

  constructor(
    { actors, ties }: Scene,
    private readonly pieces: ReadonlyMap<Actor, Piece[]>,
  ) {
    const scales = new Map(actors.map((actor) => [actor, this.piecesOf(actor)[0]!.scale]));
    for (const tie of ties) this.load(tie, scales);
    for (const actor of actors) if (!this.carriers.has(actor)) this.groups.set(actor, this.piecesOf(actor));
  }

  /** The actor that stands on the floor under this one: itself, or the horse under the rider. */
  bearerOf(actor: Actor): Actor {
    const carrier = this.carriers.get(actor);
    return carrier ? this.bearerOf(carrier) : actor;
  }

  get standing(): Actor[] {
    return [...this.groups.keys()];
  }

  groupOf(actor: Actor): Group {
    return this.groups.get(actor)!;
  }

  /** Places the actors so that the ties hold. The first tie between two groups decides. */
  bind(ties: readonly Tie[]): void {
    const stacksFirst = ties.toSorted((a, b) => Number(b.kind === 'on') - Number(a.kind === 'on'));
    for (const { from, kind, to } of stacksFirst) {
      const anchor = this.bearerOf(to);
      // Everything on one table goes up together.
      const movers =
        kind === 'on'
          ? ties.filter((tie) => tie.kind === 'on' && tie.to === to).map((tie) => tie.from)
          : [from];
      const groups = new Set(movers.map((mover) => this.arranged(this.bearerOf(mover))));
      const base = this.arranged(anchor);
      groups.delete(base);
      if (groups.size === 0) continue;
      const group = huddle([...groups]);
      PLACINGS[kind as keyof typeof PLACINGS](group, base, this.piecesOf(anchor).at(-1)!);
      const joined = [...base, ...group];
      for (const { actor } of joined) this.groups.set(actor, joined);
    }
  }

  isBound(actor: Actor): boolean {
    return this.bound.has(actor);
  }

  /** The actor's group, with its figures stood apart. */
  arranged(actor: Actor): Group {
    const group = this.groupOf(actor);
    if (this.bound.has(actor)) return group;
    this.bound.add(actor);
    const [first, second] = group;
    if (group.length === 2 && isOneOf(first!.action, MUTUAL)) PLACINGS.facing([first!], [second!], second!);
    else huddle(group.map((piece) => [piece]));
    return group;
  }

  private piecesOf(actor: Actor): Piece[] {
    return this.pieces.get(actor)!;
  }

  private load(tie: Tie, scales: ReadonlyMap<Actor, number>): void {
    const [carrier, load] = endsOf(tie);
    // What stands on furniture stays unmounted, so that the stage can rest it there in any pose.
    const moves =
      isLiving(carrier) || this.piecesOf(carrier)[0]!.action !== 'idle' || this.carriers.has(carrier);
    const isFixed = isOneOf(tie.kind, ['wearing', 'holding', 'riding', 'in']) || (tie.kind === 'on' && moves);
    if (!isFixed || this.carriers.has(load) || this.bearerOf(carrier) === load) return;
    this.carriers.set(load, carrier);
    carry(tie, this.piecesOf(carrier), this.piecesOf(load), scales.get(load)! / scales.get(carrier)!);
  }
}

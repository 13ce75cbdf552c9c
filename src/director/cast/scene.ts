import type { Thing } from '../../library/model.ts';
import type { Color, Size } from '../../library/vocabulary/looks.ts';
import type { Position, Verb } from '../../library/vocabulary/senses.ts';
import type { Finish, Role } from '../../screenplay/screenplay.ts';

export interface Look {
  color?: Color;
  size?: Size;
  finish?: Finish;
}

/** One noun phrase's worth of cast, in one shot. */
export interface Actor extends Look, Pick<Role, 'words' | 'noun' | 'match' | 'count'> {
  /** The library's name for it. */
  name: string;
  thing: Thing;
  /** Whether the prompt says how many. */
  counted: boolean;
  /** Whether a sentence is about it, rather than mentioning it on the way. */
  leads?: boolean;
  verb?: Verb;
  /** The actor of an earlier shot that this one is. */
  origin?: Actor;
}

/** The ways of being carried: `from` is on `to` when riding, and `to` is on `from` otherwise. */
export type Carriage = 'riding' | 'holding' | 'wearing';

export type TieKind = Position | Carriage | 'around' | 'facing' | 'chasing' | 'with';

/** Reads as a sentence: `from` is `kind` `to`. */
export interface Tie {
  from: Actor;
  kind: TieKind;
  to: Actor;
}

export interface Scene {
  actors: Actor[];
  ties: Tie[];
}

export const isLiving = ({ thing }: Pick<Actor, 'thing'>): boolean =>
  /^(person|animal|creature)$/.test(thing.category);

export const tiesOf = ({ ties }: Scene, actor: Actor): Tie[] =>
  ties.filter((tie) => tie.from === actor || tie.to === actor);

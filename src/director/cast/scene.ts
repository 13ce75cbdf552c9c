import type { Category, Thing } from '../../library/model.ts';
import type { Color, Size } from '../../library/vocabulary/looks.ts';
import type { Action, Finish, Hex, Role } from '../../screenplay/screenplay.ts';
import type { Feeling } from '../../screenplay/terms.ts';
import { modelKey } from '../../screenplay/variant.ts';
import { isOneOf } from '../one-of.ts';

/** Where one thing is, as the camera sees it, from another. */
export type Position = 'left' | 'right' | 'above' | 'below' | 'on' | 'in' | 'behind' | 'front' | 'beside';

export type Relation = Position | 'around' | 'along' | 'toward' | 'from' | 'with' | 'by';

/** What goes on for a whole looping shot. `move` is the doer's own gait, and `do` has no motion of its own. */
export type Pastime = Action | 'move' | 'chase' | 'flee' | 'wear' | 'watch' | 'do';

export interface Look {
  color?: Color | Hex;
  size?: Size;
  finish?: Finish;
}

/** A member of the cast, or something that comes with one, in one shot. */
export interface Actor extends Look, Pick<Role, 'id' | 'variant' | 'words' | 'noun' | 'match' | 'count'> {
  /** The library's name for it. */
  name: string;
  thing: Thing;
  /** Whether the prompt says how many. */
  counted: boolean;
  /** Whether a sentence is about it, rather than mentioning it on the way. */
  leads?: boolean;
  verb?: Pastime;
  /** What its head and arms do meanwhile. */
  also?: Action;
  feels?: Feeling;
  depth?: 'backdrop' | 'foreground';
  /** What its figures are, in turn: a family's man, woman and children, or a blue square and a red one. */
  members?: Actor[];
  /** The actor of an earlier shot that this one is. */
  origin?: Actor;
}

export type TieKind = Position | 'riding' | 'holding' | 'wearing' | 'around' | 'facing' | 'chasing' | 'with';

/** Reads as a sentence: `from` is `kind` `to`. */
export interface Tie {
  from: Actor;
  kind: TieKind;
  to: Actor;
}

export interface Scene {
  actors: Actor[];
  ties: Tie[];
  /** Garments that are part of their wearers' models. */
  sewnOn?: Actor[];
}

/** Actors with the same model share a draw call. */
export const modelOf = ({ name, variant, finish }: Actor): string =>
  modelKey({ thing: name, variant }, { finish });

export const isA = ({ thing }: Actor, ...categories: Category[]): boolean =>
  categories.includes(thing.category);

export const isLiving = (actor: Actor): boolean => isA(actor, 'person', 'animal', 'creature');

/** A thing or an animal that has been stood up to act like a person. */
export const isCartoon = ({ variant, thing }: Actor): boolean =>
  thing.plan === 'biped' && Boolean(variant?.has?.some((part) => part.thing === 'face and limbs'));

/** Someone with no job or costume to say where they belong. */
export const isPlainPerson = ({ name }: Actor): boolean =>
  ['person', 'man', 'woman', 'child', 'boy', 'girl'].includes(name);

/** The ties that have everything that `pattern` has. */
export const tiesLike = ({ ties }: Scene, pattern: Partial<Tie>): Tie[] =>
  ties.filter((tie) => Object.entries(pattern).every(([field, value]) => tie[field as keyof Tie] === value));

export const hasTie = (scene: Scene, pattern: Partial<Tie>): boolean => tiesLike(scene, pattern).length > 0;

const AFLOAT = ['swim', 'sail', 'float', 'fly'] as const;

export const floats = ({ verb, thing, name }: Actor): boolean =>
  isOneOf(verb, AFLOAT) ||
  isOneOf(thing.natural, AFLOAT) ||
  isOneOf(name, ['bridge', 'buoy', 'drawbridge', 'ice floe', 'iceberg', 'lotus']);

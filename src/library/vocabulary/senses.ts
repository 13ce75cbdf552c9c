import type { Action, CameraPlan, FilmStyle, Finish, Hour, Weather } from '../../screenplay/screenplay.ts';
import type { Color, Size } from './looks.ts';

export type Grammar =
  | 'a' // brings in something new
  | 'the' // may point back to something already named
  | 'it'
  | 'they'
  | 'who'
  | 'be'
  | 'and'
  | 'comma'
  | 'stop'
  | 'then' // starts a shot
  | 'no'
  | 'not'
  | 'of'
  | 'made of'
  | 'like' // the noun after it is only a comparison
  | 'shaped' // the noun before it is only a comparison
  | 'filler';

/** Where one thing is, as the camera sees it, from another. */
export type Position = 'left' | 'right' | 'above' | 'below' | 'on' | 'in' | 'behind' | 'front' | 'beside';

export type Relation = Position | 'around' | 'along' | 'toward' | 'from' | 'with' | 'by';

/** `move` is the doer's own way of getting about, and `do` is any verb that has no motion of its own. */
export type Verb = Action | 'move' | 'chase' | 'flee' | 'wear' | 'watch' | 'do';

export type NounKind =
  | 'missing' // a concrete thing that the library has nothing for
  | 'detail' // part of something larger, staged only when nothing else is
  | 'stuff' // a thing only at the end of its phrase: a brick, but a brick wall
  | 'drink' // shown by its glass or cup alone
  | 'medium' // how the scene is shown: "a photo of"
  | 'backdrop' // "in the background"
  | 'foreground'
  | 'kin' // of its owner's own kind: a cub and "its mother"
  | 'vague'; // a place that any other place outranks

export type CameraWord = Exclude<
  CameraPlan['move'] | CameraPlan['framing'] | CameraPlan['angle'] | 'follow' | 'slow-motion',
  'normal' | 'sway'
>;

/** All that a word or phrase can mean. Its neighbours decide which sense is meant. */
export interface Senses {
  /** The library's name for this very thing. */
  thing?: string;
  /** The library's nearest thing. */
  standIn?: string;
  kind?: NounKind;
  /** The world that it names, and the one that it suggests. */
  place?: string;
  hint?: string;
  verb?: Verb;
  /** A word for what the verb cannot be done without. */
  prop?: string;
  /** The library's name for what such a person wears or uses. */
  gear?: string;
  grammar?: Grammar;
  relation?: Relation;
  number?: `${number}`;
  /** How many a loose word such as "herd" stands for. */
  group?: `${number}`;
  color?: Color;
  size?: Size;
  finish?: Finish;
  hour?: Hour;
  weather?: Weather;
  effect?: string;
  style?: FilmStyle;
  camera?: CameraWord;
}

/** For each sense, each meaning's list of words, as `listOf` reads it. Nouns are singular and verbs bare. */
export type Vocabulary = { [Sense in keyof Senses]?: Partial<Record<NonNullable<Senses[Sense]>, string>> };

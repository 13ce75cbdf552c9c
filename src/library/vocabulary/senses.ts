import type { CameraPlan, FilmStyle, Finish, Hour, Weather } from '../../screenplay/screenplay.ts';
import type { COLOR_NAMES, Feeling, SIZE_NAMES, Where } from '../../screenplay/terms.ts';

type Color = (typeof COLOR_NAMES)[number];

export type Determiner = 'a' | 'the' | 'another' | 'no' | 'his' | 'her' | 'its' | 'their' | 'my';

export type Pronoun = 'he' | 'she' | 'it' | 'they' | 'i' | 'we' | 'self' | 'each other' | 'other' | 'nobody';

/** What comes between clauses, and how it orders them. */
export type Joint =
  | 'and'
  | 'comma'
  | 'stop'
  | 'then'
  | 'cut' // starts a scene
  | 'while'
  | 'meanwhile'
  | 'after'
  | 'before'
  | 'but'
  | 'when'
  | 'who'
  | 'if';

/** Where one thing is, as the camera sees it, from another. */
export type Position = 'left' | 'right' | 'above' | 'below' | 'on' | 'in' | 'behind' | 'front' | 'beside';

/** What a preposition says of the noun after it. */
export type Link =
  | Position
  | 'onto'
  | 'into'
  | 'over'
  | 'around'
  | 'across'
  | 'through'
  | 'past'
  | 'up'
  | 'down'
  | 'to'
  | 'at'
  | 'for'
  | 'after'
  | 'from'
  | 'off'
  | 'out-of'
  | 'with'
  | 'by'
  | 'against'
  | 'of'
  | 'made-of'
  | 'about'
  | 'like'
  | 'as'
  | 'named'
  | 'without';

/** What a verb does for the rest of its clause, when it shows nothing itself. */
export type Helper =
  | 'leads' // "starts to run"
  | 'tries'
  | 'wishes' // "wants to fly": what follows does not happen
  | 'links' // "seems sad"
  | 'has'
  | 'knows' // a thought or a state, which cannot be acted
  | 'frames' // "a video showing", "imagine"
  | 'lets'; // "allowing it to fly"

export type NounKind =
  | 'missing' // a concrete thing that the library has nothing for
  | 'detail' // part of something larger, staged only when it matters
  | 'fitting' // stands for the thing that it is on: a lid, a flame
  | 'class' // a kind of thing, shown by one of its kind
  | 'body' // stands for its owner
  | 'aspect' // and so does its colour or size
  | 'contents' // stands for the vessel that it is in
  | 'stuff' // a thing only at the end of its phrase: a brick, but a brick wall
  | 'drink' // shown by its glass or cup alone
  | 'amount' // "a piece of"
  | 'medium' // how the scene is shown: "a photo of"
  | 'writing' // "the word"
  | 'outfit' // "a pirate costume"
  | 'backdrop' // "in the background"
  | 'foreground'
  | 'floor'
  | 'kin' // of its owner's own kind: a cub and "its mother"
  | 'vague'; // a place that any other place outranks

export type CameraWord = Exclude<
  CameraPlan['move'] | CameraPlan['framing'] | CameraPlan['angle'] | 'follow' | 'slow-motion',
  'normal' | 'sway'
>;

/** All that a word or phrase can mean. The sentence decides which sense is meant. */
export interface Senses {
  /** The library's name for this very thing. */
  thing?: string;
  /** The library's nearest thing. */
  standIn?: string;
  kind?: NounKind;
  /** The library's name for a part that can be added to a body. */
  part?: string;
  /** The library's name for what such a person wears or uses. */
  gear?: string;
  /** The world that it names, and the one that it suggests. */
  place?: string;
  hint?: string;

  /** The verb of the library that it means, and the nearest one. */
  verb?: string;
  nearVerb?: string;
  helper?: Helper;
  /** A word for what the verb cannot be done without. */
  prop?: string;
  /** How English mostly uses it, where its other senses do not tell. */
  usually?: 'noun' | 'either' | 'verb' | 'adjective' | 'adverb';

  determiner?: Determiner;
  pronoun?: Pronoun;
  auxiliary?: 'be' | 'have' | 'will' | 'would';
  joint?: Joint;
  link?: Link;
  /** Where it leads with no noun after it. */
  direction?: Where;
  /** The side that it names in "on the … of". */
  side?: Position;
  marker?: 'not' | 'to' | 'possessive' | 'suffix';
  /** Asks for nothing. Before `talk`, other nouns ask for nothing either: "key lighting". */
  filler?: 'word' | 'adverb' | 'talk' | 'style';

  number?: `${number}`;
  ordinal?: `${number}`;
  /** How many a loose word such as "herd" stands for. */
  group?: `${number}`;
  color?: Color | `#${string}`;
  size?: (typeof SIZE_NAMES)[number];
  finish?: Finish;

  feels?: Feeling;
  /** A given name, and whose it mostly is. */
  given?: 'female' | 'male' | 'either';
  gender?: 'female' | 'male';
  age?: 'child' | 'young' | 'old';
  build?: 'thin' | 'stout' | 'muscular';
  hair?: 'bald' | 'short' | 'long' | 'curly' | 'ponytail' | 'pigtails' | 'bun' | 'spiky' | 'afro' | 'mohawk';
  hairColor?: Color;
  beard?: 'none' | 'moustache' | 'short';
  skin?: 'pale' | 'light' | 'tan' | 'brown' | 'dark';

  hour?: Hour;
  weather?: Weather;
  effect?: string;
  style?: FilmStyle;
  camera?: CameraWord;
  pace?: 'slow' | 'fast';
  /** What it asks of the picture as a whole. */
  layout?: 'no ring' | 'transparent' | 'left' | 'right';
}

/** For each sense, each meaning's list of words, as `listOf` reads it. Nouns are singular and verbs bare. */
export type Vocabulary = { [Sense in keyof Senses]?: Partial<Record<NonNullable<Senses[Sense]>, string>> };

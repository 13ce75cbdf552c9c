import type { SoundEffect, Stuff } from '../../screenplay/cues.ts';
import type { Hex, MotionName, State, Vec3 } from '../../screenplay/screenplay.ts';
import type { Feeling } from '../../screenplay/terms.ts';

/** Shares of a player's height: to our right, up, and toward us. A list of them has one for each step, and repeats. */
export type Spot = Vec3;

/** One value for the whole activity, or one for each step. */
export type Stepped<Value> = Value | readonly (Value | undefined)[];

export interface Player {
  /** With none, it stays where it is, and every spot is measured from its own feet and turns with it. */
  at?: readonly Spot[];
  yaw?: Stepped<number>;
  /** Above the floor it rests on a prop, and is not held up. */
  isSupported?: boolean;
  /** On the nearest prop that has a seat. */
  sits?: boolean;
  /** The step at which it does so, if not from the start. */
  sitsAt?: number;
  /** The step at which it gets up again. */
  risesAt?: number;
  /** It takes the prop's own seat, as a rider does, and not the spot that it is at. */
  rides?: boolean;
  /** Takes the place of standing. */
  stance?: Stepped<MotionName>;
  /** Is added to the stance. */
  pose?: Stepped<MotionName>;
  right?: readonly (Spot | undefined)[];
  left?: readonly (Spot | undefined)[];
  /** Left out, it watches its right hand. `ahead` leaves the head alone. */
  looks?: readonly Spot[] | 'ahead';
  feels?: Feeling;
}

/** How a prop is at one step. */
export interface Key {
  /** A spot is under its middle. */
  at: Spot | 'right' | 'left' | 'mouth' | 'worn' | 'gone';
  /** The player that holds or wears it; the first if left out. */
  by?: number;
  /** Degrees of pitch, yaw and roll. */
  turn?: Vec3;
  squash?: Vec3;
  /** How high it flies on its way there. */
  arc?: number;
  state?: State;
}

export interface Prop extends Omit<Key, 'at' | 'arc'> {
  thing: string;
  /** What the beat names in this slot stands in for `thing`. */
  plays?: 'object' | 'goal' | 'tool';
  /** Its longest side, as a share of a player's height. */
  size: number;
  color?: string;
  /** Whatever plays it takes that colour too, so that two alike can be told apart. */
  isDyed?: boolean;
  /** The colour that it is by the end. */
  turns?: Hex;
  /** Where it is held, as shares of its width, height and depth. Left out, it is held by its grip. */
  grip?: Vec3;
  /** Where it lies before it is taken up, and afterwards. */
  rests?: Spot;
  /** It is kept off the floor only by the routine, and so is put away with it: a hoop, or a ball in play. */
  isInPlay?: boolean;
  /** Hands hold it up at its first spot, so it is not there before they are. */
  startsAloft?: boolean;
  /** The player that it is left fixed to, where its last key has it. */
  staysOn?: number;
  /** It is left on the routine's earlier prop of this kind, and goes where that goes. */
  sticksTo?: string;
  /** Whoever holds it at the end goes on holding it. */
  isKept?: boolean;
  keys: readonly Key[];
}

export interface Plume {
  stuff: Stuff;
  at: Spot;
  size: number;
  toward?: Spot;
  color?: Hex;
  /** It is one burst, as this step ends. */
  step?: number;
}

/** An activity, staged: who stands where with what, and how each moves from step to step. */
export interface Routine {
  players: readonly Player[];
  props?: readonly Prop[];
  plumes?: readonly Plume[];
  /** The seconds that a step takes. */
  pace?: number;
  /** It has an end, and so its props stay as their last keys leave them. Any other goes round and round. */
  once?: boolean;
  /** A second doer works this far to the right of the first. Left out, it is the first's mirror image. */
  abreast?: number;
  /** Heights are shares of the last player's, who has something done to it. */
  tends?: boolean;
  /** The work is small, so the camera shows the players from the hips up. */
  isClose?: boolean;
  sound?: SoundEffect;
}

/** A thing at its usual size, and turned side on if it is long: all as shares of a player's height. */
export interface Measure {
  thing: string;
  size: number;
  yaw: number;
  width: number;
  height: number;
  depth: number;
  /** Its longest side when it is held out: large enough to see, and yet a coin is no dinner plate. */
  inHand: number;
  /** The height of what can be put on it. */
  top: number;
}

/** What a beat's verb brings to a routine that many verbs share. */
export interface Work {
  tool?: string;
  stuff?: Stuff;
  state?: State;
}

/**
 * The beats that a routine shows. Each slot is a list of things, categories and traits, in which `none` fits a beat
 * that leaves the slot empty and `any` every thing that is not alive. A slot that is left out must be empty.
 */
export interface Activity {
  /** `anything` stands for every verb of the row's `kinds`. */
  verbs: string;
  /** Kinds of event. Left out, `anything` is all handwork that has no tool of its own. */
  kinds?: string;
  /** The things that may do it, if only some can. */
  doer?: string;
  /**
   * Left out, it is one or two with hands. `one to another` is a doer and whoever is helped or has it done to them,
   * and `one for another` may have the second only stand by. A `pair` is any two. In `while another holds`, the
   * object is what the second holds in the beat before, and the goal is what the doer's own beat names.
   */
  who?:
    | 'pair'
    | 'two doers'
    | 'one to another'
    | 'one for another'
    | 'while another holds'
    | 'quadruped'
    | 'pet'
    | 'bird';
  /** The first thing that the beat names. */
  object?: string;
  /** The second, unless that is its tool. */
  goal?: string;
  /** Left out, any tool fits. */
  tool?: string;
  part?: string;
  /** Left out, any path fits. */
  where?: string;
  /** The other's verbs that the routine shows too, if one of them comes next. */
  then?: string;
  /** It is only for a scene's first beat, or a run of pastimes: otherwise the players are somewhere for a reason. */
  opens?: boolean;
  /** But it may be the last beat too, if nothing has settled its players anywhere. */
  closes?: boolean;
  /** It leaves nothing that a story could go on from, so in one the plain event is used. */
  standsAlone?: boolean;
  routine: Routine | ((object: Measure, goal: Measure, work: Work) => Routine);
}

/** What an activity asks of a beat. */
export type Terms = Omit<Activity, 'routine'>;

/** An activity's terms, and where in `FAMILIES` the rest of it is. */
export interface Listing extends Terms {
  family: number;
  row: number;
}

/** What a scene must have for a family to be of any use. `one task` is hands at a pastime, or two who share a job. */
export type Company = 'hands' | 'two with hands' | 'one task' | 'animal';

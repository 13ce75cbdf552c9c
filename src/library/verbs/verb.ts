import type { Stuff } from '../../screenplay/cues.ts';
import type { Action, Gesture } from '../../screenplay/motions.ts';
import type { Feeling, Where } from '../../screenplay/terms.ts';

/** What a blow leaves of its target. `break` is the worst that the target affords. */
export type Damage = 'flinch' | 'topple' | 'split' | 'break' | 'pop' | 'flatten' | 'explode';

/** How a tool goes to and fro at its work. */
export type Stroke = 'write' | 'sweep' | 'dig' | 'stir' | 'scrub' | 'pound' | 'tap';

/** How a thing is held while it is in use. */
export type Carriage = 'before the eyes' | 'at the ear' | 'at the eye' | 'at the mouth' | 'spread out';

export type Posture = 'stand' | 'sit' | 'lie' | 'sleep' | 'kneel';

/** The kinds of event, each with its variations. */
export type Event =
  /** With no `gait`, the doer goes its own way. */
  | { kind: 'go'; gait?: Action; peeks?: boolean; backward?: boolean; dangles?: 'still' | 'swinging' }
  | { kind: 'chase'; flees?: boolean; strolls?: boolean }
  | { kind: 'ride' }
  | { kind: 'take'; then?: 'return' | 'flee' | 'travel' }
  | { kind: 'put' }
  | { kind: 'give'; then?: 'eat' | 'swap' }
  | { kind: 'send'; by: 'throw' | 'kick' | 'roll' | 'drop' | 'shoot' | 'bounce' | 'juggle' | 'release' }
  | { kind: 'catch' }
  | { kind: 'shift'; by: 'push' | 'pull' | 'lift' | 'shake' | 'spin' | 'turn' | 'flip' | 'tilt' }
  | { kind: 'strike'; by: 'hand' | 'body' | 'breath' | 'mouth' | 'foot'; leaves: Damage }
  | { kind: 'consume'; by: 'eat' | 'drink' | 'burn' | 'melt' }
  | { kind: 'emit'; stuff: Stuff; by: 'pour' | 'jet' | 'burst'; fills?: boolean }
  | { kind: 'switch'; state: 'open' | 'shut' | 'on' | 'off' | 'full' | 'empty' | 'ring'; flickers?: boolean }
  | {
      kind: 'use';
      motion: Action | Gesture | Stroke;
      stuff?: Stuff;
      carriage?: Carriage;
      leaves?: 'folded' | 'painted' | 'trimmed' | 'marked' | 'finished' | 'halved' | 'flattened';
    }
  | { kind: 'touch'; by: 'hug' | 'kiss' | 'handshake' | 'hold hands' | 'pat' | 'high-five' }
  | { kind: 'wear'; off?: boolean }
  | { kind: 'change'; by: 'become' | 'grow' | 'shrink' | 'appear' | 'vanish' | 'build' | 'recolor' }
  | { kind: 'act'; motion: Action | Gesture; stuff?: Stuff }
  | { kind: 'pose'; posture: Posture; rises?: 'from sitting' | 'from sleep' }
  | { kind: 'words'; as: 'speech' | 'thought' | 'caption' | 'title' };

/** Events that cut across the kinds, and are fetched only for the beats that they show. */
export type Family =
  'manners' | 'upsets' | 'antics' | 'stunts' | 'swimming' | 'digging' | 'courses' | 'workings';

export type Verb = Event & {
  /** What shows it, in place of its kind's event. */
  family?: Family;
  /** Where it leads when the beat does not say. */
  where?: Where;
  /** What it is done with, when the beat names nothing. */
  tool?: string;
  /** What it is done to, when the beat names nothing. */
  object?: string;
  /** With `object`, the things that there are several of: a mess, for what is tidied. */
  others?: readonly string[];
  /** What its object is put in first: a pan, for what is fried. */
  vessel?: string;
  /** Where it leads when the beat names nothing: a pond for a dive on dry land, or a shelf for what is tidied. */
  goal?: string;
  /** The verb that it means when it has no object: to take off is then to launch. */
  alone?: string;
  /** With no goal, it is aimed at the one that its object is made for: a hoop, for a basketball. */
  scores?: boolean;
  /** Its object is what it makes a picture of, unless that can be drawn on. */
  depicts?: boolean;
  /** The mood that it puts its doer in. */
  feels?: Feeling;
  /** Its object is not seen until it happens. */
  reveals?: boolean;
  /** Its doer, if not met before, is not there until it happens. */
  enters?: boolean;
  /** With no object it happens to its subject: "the glass breaks". */
  reflexive?: boolean;
  /** It is a state as much as a deed, so it can go on for a whole clip: holding, wearing. */
  lasts?: boolean;
  /** Its doer first gets out of the water. */
  ashore?: boolean;
  /** Its doer joins in whatever its object does next. */
  helps?: boolean;
  /** Two doers do it to each other. */
  mutual?: boolean;
  /** Between two people it has a routine, so it is no loop for them. */
  paired?: boolean;
  /** Only its routine in `activities/` shows it well, so it is never a loop. */
  routine?: boolean;
  /** It has no motion of its own, and the nearest one is shown. */
  standIn?: boolean;
};

export type VerbOf<Kind extends Verb['kind']> = Extract<Verb, { kind: Kind }>;

/** Verbs in their base form, parted by spaces and with `_` inside a phrase, and what they all mean. */
export type VerbRow = readonly [verbs: string, meaning: Verb];

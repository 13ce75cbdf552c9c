import type { Family, Verb, VerbOf } from '../../library/verbs/verb.ts';
import type { Where } from '../../screenplay/terms.ts';
import type { Beat } from '../../script/script.ts';
import type { Actor } from '../cast/scene.ts';
import type { Body } from './body.ts';
import type { Story } from './story.ts';
import type { Work, Workshop } from './works.ts';

/** A beat, with the family of events that its doer or its place calls for. */
export type StagedBeat = Beat & { work?: Work; family?: Family | Workshop };

/** One doer's share of a beat, with bodies in place of ids. */
export interface Deed<Meaning extends Verb = Verb> {
  verb: Meaning;
  beat: StagedBeat;
  /** With none, it happens to `what` by itself. */
  doer?: Body;
  what?: Body;
  /** The other figures of `what` that fall to this doer. */
  rest: Body[];
  where?: Where;
  to?: Body;
  from?: Body;
  tool?: Body;
  /** What the thing that changes turns into. */
  form?: Actor;
  /** Who catches `what` in the next beat. */
  catcher?: Body;
  /** What the doer has in hand, and will want again. */
  keeps?: Body;
  /** The next thing that the doer will go to. */
  ahead?: Body;
  /** How many more trips with no goal the doer has to make. */
  tripsAfter: number;
  /** Another doer, who has no object of their own and helps with this one. */
  partner?: Body;
  /** How long an activity goes on: longer when it is all that there is to watch. */
  seconds: number;
  /** The seconds that it has to fill, if it is a pastime with no end of its own. */
  fills?: number;
  /** Whether what goes up is to stay there, for a later beat to bring it down. */
  staysUp?: boolean;
  /** Whether a later beat has a use for `what`, so that some of it must be left. */
  isWanted?: boolean;
  /** Whether the scene ends with it. */
  isLast?: boolean;
  /** Which of the doers this is, from 0. */
  turn: number;
}

/** `gesture`: only something like it could be shown. `impossible`: nothing could. */
export type Outcome = 'gesture' | 'impossible' | void;

/** Cues a beat of any kind in its family's own way. `asUsual` is its kind's event, for what is not special after all. */
export type FamilyEvent = (story: Story, deed: Deed, asUsual: Event<Verb['kind']>) => Outcome;

/** Cues one kind of event, and moves the story's clock to its end. */
export type Event<Kind extends Verb['kind']> = (story: Story, deed: Deed<VerbOf<Kind>>) => Outcome;

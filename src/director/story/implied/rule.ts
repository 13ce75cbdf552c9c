import type { Verb } from '../../../library/verbs/verb.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { doersOf, idsIn, type Beat } from '../../../script/script.ts';
import type { Setting } from '../../block/actions.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isLiving, type Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import type { StagedBeat } from '../deed.ts';
import type { Given } from '../givens.ts';

/** A beat with its members looked up, and what is known of the scene around it. */
export interface Context {
  verb: Verb;
  /** The verb as it was written. */
  asked: string;
  doer?: Actor;
  what?: Actor;
  to?: Actor;
  /** The beats before it, completed. The last of them, and those after it, as they were written. */
  earlier: readonly StagedBeat[];
  previous?: Beat;
  later: readonly Beat[];
  actors: readonly Actor[];
  setting: Setting;
  world?: string;
  /** The scene's opening placements, which a rule may add to. */
  start: Given[];
  /** The id of a member that is such a thing, which is added, with any `others` beside it, if there is none. */
  need(thing: string, others?: readonly string[]): string;
}

/** Gives what a beat must mean, where it says less than that. */
export type Rule = (beat: StagedBeat, context: Context) => Partial<StagedBeat> | false | undefined;

export const whereOf = (beat: Beat): Where | undefined => beat.where ?? verbOf(beat).where;

export const actorCalled = (id: string | undefined, { actors }: Context): Actor | undefined =>
  actors.find((actor) => actor.id === id);

/** Whether neither a beat nor a placement has said where a member is. */
export const isNew = (id: string | undefined, { earlier, start }: Context): boolean =>
  !earlier.some((beat) => idsIn(beat).includes(id!)) &&
  !start.some(
    ({ who, is, what }) => (isOneOf(is, ['holding', 'with']) ? what : is !== 'riding' && who) === id,
  );

export const isThing = (actor?: Actor): actor is Actor => actor !== undefined && !isLiving(actor);

export const isBare = ({ what, to }: Beat): boolean => !what && !to;

export const isSettled = ({ doer, start, earlier }: Context): boolean =>
  start.some(({ who, is }) => who === doer?.id && isOneOf(is, ['riding', 'on', 'in'])) ||
  earlier.some(
    (beat) =>
      doersOf(beat).includes(doer?.id ?? '') &&
      (isOneOf(verbOf(beat).kind, ['ride', 'pose']) ||
        isOneOf(beat.where ?? verbOf(beat).where, ['onto', 'into'])),
  );

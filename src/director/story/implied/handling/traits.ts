import { affords } from '../../../../library/affordances.ts';
import { isListed } from '../../../../library/vocabulary/lists.ts';
import { doersOf, type Beat } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isLiving, type Actor } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import type { StagedBeat } from '../../deed.ts';
import { WORKS, type Work, type Workshop } from '../../works.ts';
import { actorCalled, isNew, isThing, whereOf, type Context } from '../rule.ts';

export const isAgent = (actor?: Actor): actor is Actor => actor !== undefined && isLiving(actor);

export const hasHands = (actor?: Actor): boolean => isAgent(actor) && actor.thing.plan === 'biped';

/** Whether it is lifeless, free to be picked up, and no longer than `metres`. */
export const isLoose = (actor: Actor | undefined, metres = 1): actor is Actor =>
  isThing(actor) &&
  actor.thing.metres <= metres &&
  !affords(actor.thing, 'rooted') &&
  !affords(actor.thing, 'liquid');

export const isHollow = (actor?: Actor): boolean => actor?.thing.sockets?.inside !== undefined;

export const isDone = ({ does }: Beat, verbs: string): boolean => isListed(does, verbs);

export const isCalled = (actor: Actor | undefined, names: string): boolean =>
  isListed(actor?.name ?? '', names);

export const by = (work: Work, more?: Partial<StagedBeat>): Partial<StagedBeat> => ({
  family: (Object.keys(WORKS) as Workshop[]).find((shop) => isOneOf(work, WORKS[shop])),
  work,
  ...more,
});

/** What a beat happens to: its object or, with none, its lifeless doer. */
export const subjectOf = ({ what, doer }: Context): Actor | undefined =>
  what ?? (isThing(doer) ? doer : undefined);

/** What a member has last been put into, unless it has been taken out again. */
export function vesselOf(id: string | undefined, context: Context): Actor | undefined {
  const last = context.earlier.findLast(
    (beat) =>
      (beat.what ?? doersOf(beat)[0]) === id && (whereOf(beat) === 'into' || verbOf(beat).kind === 'take'),
  );
  const given = context.start.find(({ who, is }) => who === id && is === 'in');
  return actorCalled(last ? (whereOf(last) === 'into' ? last.to : undefined) : given?.what, context);
}

/** Has a material that nothing has placed come to hand when it is wanted, which saves a walk for it. */
export function keepToHand(id: string | undefined, context: Context): string | undefined {
  if (id && context.earlier.length > 0 && isNew(id, context)) context.start.push({ who: id, is: 'unseen' });
  return id;
}

import { affords } from '../../../../library/affordances.ts';
import { idsIn } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isOneOf } from '../../../one-of.ts';
import { isBare, isNew, whereOf, type Context, type Rule } from '../rule.ts';
import { isAnimal, lastOwn } from './course.ts';

/** One that is only implied has no actor yet, and is known by its id. */
const isHole = (id: string | undefined, context: Context): boolean =>
  Boolean(id?.startsWith('hole')) ||
  context.actors.some((actor) => actor.id === id && affords(actor.thing, 'sunken'));

/** The hole that the story has had so far, or that the doer starts in. */
const knownHole = (context: Context): string | undefined =>
  [...context.start.map(({ what }) => what), ...context.earlier.flatMap(idsIn)].findLast((id) =>
    isHole(id, context),
  );

/** A hole that is not there until it is dug. */
function undug(context: Context, id = context.need('hole')): string {
  if (isNew(id, context)) context.start.push({ who: id, is: 'unseen' });
  return id;
}

/** What an animal does with a hole, named or not. */
export const HOLES: Record<string, Rule> = {
  'an animal digs a hole with its paws': (beat, context) => {
    const { verb, doer, what, later } = context;
    const digs =
      isAnimal(doer) &&
      verb.kind === 'use' &&
      verb.motion === 'dig' &&
      !verb.reveals &&
      !verb.family &&
      !beat.with;
    const isGround = !what || isHole(what.id, context) || affords(what.thing, 'passable');
    if (!digs || !isGround || beat.to) return false;
    if (what && !isHole(what.id, context)) context.start.push({ who: what.id!, is: 'unseen' });
    const hole = undug(context, isHole(what?.id, context) ? what!.id : undefined);
    const popsOut = later[0] !== undefined && whereOf(later[0]) === 'out of';
    return {
      family: 'digging',
      ...(popsOut ? { does: 'burrow', what: undefined, to: hole } : { what: hole }),
    };
  },

  'what it then finds is in the hole': (beat, context) => {
    const hole =
      context.verb.reveals && context.verb.kind === 'act' && isNew(beat.what, context) && knownHole(context);
    if (!hole || !beat.what) return false;
    context.start.push({ who: beat.what, is: 'pocketed' });
    return { does: 'take out', feels: context.verb.feels };
  },

  'and fills it in to cover what it has put there': (beat, context) => {
    const hole =
      isAnimal(context.doer) &&
      isOneOf(beat.does, ['cover', 'fill', 'fill in', 'bury']) &&
      knownHole(context);
    const isInIt = context.earlier.some(({ what, to }) => to === hole && what === beat.what);
    if (!hole || !(isInIt || isOneOf(beat.what, [undefined, hole]))) return false;
    const heap = context.need('dirt pile');
    context.start.push({ who: heap, is: 'unseen' });
    return { does: 'fill in', what: hole, with: heap, to: undefined, where: undefined };
  },

  'whoever burrows, hides or disappears there goes right down it': (beat, context) => {
    const { verb, doer, start } = context;
    if (!isAnimal(doer) || beat.what) return false;
    const hides =
      isOneOf(beat.does, ['hide', 'burrow', 'duck', 'retreat']) ||
      (verb.kind === 'change' && verb.by === 'vanish');
    const hole = isHole(beat.to, context)
      ? beat.to
      : beat.to
        ? undefined
        : (knownHole(context) ?? (beat.does === 'burrow' && undug(context)));
    const goesIn =
      hides ||
      (verb.kind === 'go' &&
        whereOf(beat) === 'into' &&
        isOneOf(verb.gait, ['run', 'walk']) &&
        !context.later.some((each) => verbOf(each).kind === 'pose'));
    if (!hole || !goesIn) return false;
    // It is seen to go in.
    const given = start.findIndex(({ who, what }) => who === doer.id && what === hole);
    if (given >= 0 && !lastOwn(context)) start.splice(given, 1);
    return {
      does: verb.kind === 'go' && verb.gait ? beat.does : 'burrow',
      where: 'into',
      to: hole,
      family: 'digging',
    };
  },

  'and comes up head first': (beat, context) => {
    const { verb, doer, need } = context;
    const last = lastOwn(context);
    const isDown = last !== undefined && verbOf(last).kind === 'go' && isHole(last.to, context);
    const looks =
      isDown &&
      verb.kind === 'act' &&
      isOneOf(beat.does, ['peer', 'peek', 'look', 'look around']) &&
      isBare(beat);
    const comesOut =
      verb.kind === 'go' && whereOf(beat) === 'out of' && !beat.to && (isDown || isHole(beat.from, context));
    if (!isAnimal(doer) || !(looks || comesOut)) return false;
    return {
      does: looks ? 'peek out' : beat.does,
      where: 'out of',
      from: beat.from ?? last?.to ?? need('hole'),
      family: 'digging',
    };
  },
};

import type { Verb } from '../../../library/verbs/verb.ts';
import { doersOf, type Beat } from '../../../script/script.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isA, isLiving } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { actorCalled, isNew, type Rule } from './rule.ts';

const NEEDS_HANDS: Verb['kind'][] = ['use', 'take', 'put', 'give', 'send', 'shift', 'touch', 'wear'];

/** Whether a blow tells what a thing that was sent off aimlessly went on to hit. */
const isOutcomeOf = (sending?: Beat, blow?: Beat): boolean =>
  sending?.what !== undefined &&
  blow?.what !== undefined &&
  isOneOf(sending.to, [undefined, blow.what]) &&
  blow.what !== sending.what &&
  verbOf(sending).kind === 'send' &&
  verbOf(blow).kind === 'strike' &&
  !blow.with &&
  doersOf(blow).every((id) => id === sending.what || doersOf(sending).includes(id));

/** Whether a journey tells where a thing that was sent off aimlessly went. */
const isFlightOf = (sending?: Beat, journey?: Beat): boolean =>
  sending?.what !== undefined &&
  !sending.to &&
  isOneOf(verbOf(sending).kind, ['send', 'emit']) &&
  journey?.to !== undefined &&
  journey.who === sending.what &&
  verbOf(journey).kind === 'go';

/** Whether one beat's doer helps with the next. */
const isHelpWith = (help?: Beat, task?: Beat): boolean =>
  help !== undefined &&
  task !== undefined &&
  Boolean(verbOf(help).helps) &&
  !help.to &&
  (!task.who || doersOf(task).includes(help.what!));

/** Who does a beat. */
export const DOERS: Record<string, Rule> = {
  'a ball that is thrown, and then knocks something over, was thrown at it': (beat, { later: [next] }) =>
    isOutcomeOf(beat, next) && { where: 'to', to: next!.what },

  'and one that then flies into a hoop was thrown into it': (beat, { later: [next] }) =>
    isFlightOf(beat, next) && { where: next!.where, to: next!.to },

  'where it stays': (beat, { previous }) => isFlightOf(previous, beat) && { does: 'wait', where: undefined },

  'it is the balloon that flies away, and not whoever let it go': (beat, { verb, doer, previous }) =>
    verb.kind === 'go' &&
    verb.gait === 'fly' &&
    doer &&
    isA(doer, 'person') &&
    previous?.who === beat.who &&
    verbOf(previous!).kind === 'send' && { who: previous!.what ?? beat.who },

  'a thief who is then said to leave does not leave twice': (beat, { verb, later: [next] }) =>
    verb.kind === 'take' &&
    verb.then === 'flee' &&
    next !== undefined &&
    next.who === beat.who && { does: 'grab' },

  'what is thrown up and then taken is caught': (beat, { verb, previous }) =>
    verb.kind === 'take' &&
    previous?.where === 'up' &&
    verbOf(previous).kind === 'send' &&
    isOneOf(beat.what, [undefined, previous.what]) && { does: 'catch', what: previous.what },

  'and what it hit is left to fall by itself': (beat, { earlier }) =>
    isOutcomeOf(earlier.at(-1), beat) && { who: undefined },

  'handiwork is done by somebody': (beat, { verb, actors, earlier, previous, need }) => {
    const isAmongAnimals = verb.kind === 'send' && actors.some((actor) => isA(actor, 'animal'));
    if (isHelpWith(previous, beat) || isAmongAnimals) return false;
    const hasBegun = earlier.some((each) => each.what && each.who) && isOneOf(verb.kind, ['switch', 'emit']);
    return (
      !beat.who &&
      beat.what !== undefined &&
      ((isOneOf(verb.kind, NEEDS_HANDS) && !verb.reflexive) || beat.with !== undefined || hasBegun) && {
        who: actors.find((actor) => isA(actor, 'person') && actor.id !== beat.what)?.id ?? need('person'),
      }
    );
  },

  'what is received is given by whoever else is there': (beat, context) => {
    const { doer, what, actors } = context;
    const giver =
      actorCalled(beat.from, context) ?? actors.find((actor) => actor !== doer && isA(actor, 'person'));
    const isGiven =
      isOneOf(beat.does, ['get', 'receive', 'accept', 'buy']) &&
      what &&
      !isLiving(what) &&
      isNew(what.id, context);
    return (
      isGiven &&
      doer &&
      giver &&
      isLiving(giver) && { who: giver.id, does: 'give', to: doer.id, from: undefined }
    );
  },

  'a helper joins in': (beat, { verb, what, previous }) => {
    if (!isHelpWith(previous, beat)) return false;
    const isDoneForThem =
      verb.kind === 'wear' ||
      beat.part !== undefined ||
      (verb.kind === 'use' && what?.thing.wornOn !== undefined && !verb.leaves);
    return isDoneForThem
      ? { who: previous!.who, to: previous!.what }
      : { who: [...doersOf(previous!), previous!.what!] };
  },

  'and comes over to do so': (beat, { later: [next] }) => isHelpWith(beat, next) && { does: 'approach' },
};

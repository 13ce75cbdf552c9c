import { affords } from '../../../../library/affordances.ts';
import { doersOf, idsIn } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, isThing, whereOf, type Rule } from '../rule.ts';
import { hasHands, isAgent, isCalled, isDone, isHollow, isLoose, vesselOf } from './traits.ts';

/** What a beat means in the light of those around it. */
export const SEQUELS: Record<string, Rule> = {
  'what is delivered to nobody is left where its bearer called': (beat, context) => {
    const stop = actorCalled(context.earlier.at(-1)?.to ?? context.earlier.at(-1)?.what, context);
    if (!isDone(beat, 'deliver') || beat.to || !beat.what) return false;
    if (isNew(beat.what, context) && context.doer)
      context.start.push({ who: context.doer.id!, is: 'holding', what: beat.what });
    const isPosted = isThing(stop) && affords(stop.thing, 'slotted');
    return isPosted ? { does: 'put', to: stop.id, where: 'into' } : { does: 'set down' };
  },

  'what was gone to is what is drunk from': (beat, context) => {
    const stop = actorCalled(context.earlier.at(-1)?.to, context);
    const holds = isThing(stop) && (isHollow(stop) || affords(stop.thing, 'liquid'));
    return isDone(beat, 'drink sip lap') && isBare(beat) && !beat.from && holds && { what: stop.id };
  },

  'what is in hand and is hit on a thing is not sent there': (beat, { doer, what, to, earlier }) =>
    isDone(beat, 'hit bang knock tap') &&
    beat.where === 'onto' &&
    hasHands(doer) &&
    isLoose(what, 0.5) &&
    !affords(what.thing, 'bounces') &&
    isThing(to) &&
    !isHollow(to) &&
    earlier.some((each) => each.what === what.id && verbOf(each).kind === 'take') && {
      does: 'hit',
      what: to.id,
      with: what.id,
      to: undefined,
      where: undefined,
    },

  'what has been lifted and is then held stays up': (beat, { previous }) =>
    isDone(beat, 'hold') &&
    !beat.to &&
    previous?.what === beat.what &&
    previous?.does === 'lift' && { does: 'lift' },

  'what slides or swims about in a pan stays in it': (beat, context) =>
    isDone(beat, 'slide swim glide move roll') &&
    isBare(beat) &&
    !beat.from &&
    isOneOf(beat.where, [undefined, 'round']) &&
    isLoose(vesselOf(context.doer?.id, context)) && { does: 'spin', where: undefined, family: undefined },

  'what is drawn, and then leaves the paper, was drawn on it': (beat, context) => {
    const { verb, what, later } = context;
    const page = later.find(({ who }) => who === what?.id)?.from;
    return verb.depicts && what && !beat.to && page !== undefined && { to: page };
  },

  'or on the pane or the wall that was last seen to': (beat, context) => {
    const last = context.earlier.at(-1);
    const pane = actorCalled(last?.to ?? last?.what, context);
    return (
      context.verb.depicts &&
      context.what &&
      !beat.to &&
      isCalled(pane, 'window mirror wall chalkboard') && { to: pane!.id }
    );
  },

  'a look is into what has just been opened or upset': (beat, context) => {
    const vessel = actorCalled(context.earlier.at(-1)?.what, context);
    const isAimless = isDone(beat, 'peer peek') && isBare(beat) && !beat.from;
    return isAimless && isThing(vessel) && isHollow(vessel) && { to: vessel.id, where: 'into' };
  },

  'what is squeezed onto a thing is poured on it': (beat, { doer, what, to }) =>
    isDone(beat, 'squeeze') &&
    beat.where === 'onto' &&
    isAgent(doer) &&
    isLoose(what) &&
    isThing(to) && { does: 'drizzle' },

  'a rope that is coiled is worked in the hands': (beat, { doer, what }) =>
    isDone(beat, 'coil') && hasHands(doer) && isLoose(what, 3) && { does: 'wind', family: undefined },

  'a person shakes the dirt off what they have picked up': (beat, { doer, earlier }) => {
    const last = earlier.at(-1);
    const isInHand = last?.what !== undefined && verbOf(last).kind === 'take';
    return (
      isDone(beat, 'shake_off') &&
      isBare(beat) &&
      hasHands(doer) &&
      isInHand && { does: 'shake', what: last.what, family: undefined }
    );
  },

  'water is poured from the bottle that has just been opened': (beat, context) => {
    const opened = actorCalled(
      context.earlier.findLast((each) => verbOf(each).kind === 'switch')?.what,
      context,
    );
    if (!isDone(beat, 'pour') || !isCalled(context.what, 'pitcher') || !isCalled(opened, 'bottle thermos'))
      return false;
    context.start.push({ who: beat.what!, is: 'unseen' });
    return { what: opened!.id };
  },

  'pieces that fly back are whole again': (beat, { doer, earlier }) =>
    isThing(doer) &&
    isDone(beat, 'fly come_back return') &&
    // By now, "back" may have become the place that it fell from.
    (whereOf(beat) === 'back' || earlier.some(({ from }) => from !== undefined && from === beat.to)) &&
    earlier.some((each) => isDone(each, 'shatter break crumble') && idsIn(each).includes(doer.id!)) && {
      does: 'appear',
      to: undefined,
      where: undefined,
      family: undefined,
    },

  'a ball that is tossed and then hit goes straight up': (beat, { later: [next] }) =>
    isDone(beat, 'toss throw') &&
    !beat.to &&
    !beat.where &&
    next?.who === beat.who &&
    next?.what === beat.what &&
    isDone(next!, 'hit serve kick catch swing') && { where: 'up' },

  'a ball that is sent before things fall or break is sent at them': (beat, context) => {
    const [next] = context.later;
    const pins = actorCalled(next && doersOf(next)[0], context);
    const isAimless = context.verb.kind === 'send' && context.doer && context.what && !beat.to;
    return (
      isAimless &&
      isThing(pins) &&
      pins !== context.what &&
      isDone(next!, 'fall fall_down fall_over topple burst pop shatter break crack explode') && {
        to: pins.id,
        where: 'to',
      }
    );
  },

  'a bare puff is at what has just been worked on': (beat, context) => {
    const work = actorCalled(context.earlier.at(-1)?.what, context);
    return isDone(beat, 'blow') && isBare(beat) && hasHands(context.doer) && isThing(work) && { to: work.id };
  },

  'a knot is tied in what was last in hand': (beat, context) => {
    const last = actorCalled(context.earlier.at(-1)?.what, context);
    return isDone(beat, 'tie') && isBare(beat) && !beat.part && isLoose(last) && { what: last.id };
  },

  'a button that is pressed starts the machine that has been loaded': (beat, context) => {
    const machine = context.earlier
      .map(({ what }) => actorCalled(what, context))
      .find((each) => each?.thing.motions?.on && each.thing.motions.open);
    return (
      isDone(beat, 'press') &&
      !beat.to &&
      machine &&
      isOneOf(beat.what, [undefined, machine.id]) && { does: 'turn on', what: machine.id }
    );
  },
};

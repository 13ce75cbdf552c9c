import { affords } from '../../../../library/affordances.ts';
import { doersOf, idsIn } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, isThing, whereOf, type Rule } from '../rule.ts';
import { hasHands, isAgent, isCalled, isDone, isHollow, isLoose, subjectOf, vesselOf } from './traits.ts';

/** What a beat means in the light of those around it. */
export const SEQUELS: Record<string, Rule> = {
  'a wick burns without charring': (beat, context) => {
    const subject = subjectOf(context);
    const isLit = context.earlier.some((each) => idsIn(each).includes(subject?.id ?? ''));
    return (
      isDone(beat, 'burn') &&
      isLoose(subject) &&
      subject.thing.bones?.flame &&
      !(beat.who && beat.what) &&
      (isLit ? { does: 'flicker', family: 'antics' } : { does: 'turn on' })
    );
  },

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

  'a garment is pressed with the iron that is there': (beat, { what, actors }) => {
    const iron = actors.find((actor) => isCalled(actor, 'clothes_iron'));
    return isDone(beat, 'press') && iron && what && isA(what, 'clothing') && { does: 'iron', with: iron.id };
  },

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

  'a sticker is peeled off its backing, and stuck on': (beat, { verb, what }) =>
    isCalled(what, 'sticker postage_stamp') &&
    (isDone(beat, 'peel')
      ? { does: 'pick up' }
      : verb.kind === 'put' && beat.to !== undefined && { where: 'onto' }),

  'what wraps itself round somebody, or lands on their face, stays there': (beat, { doer, what, to }) => {
    const clings = isDone(beat, 'wrap tie cover') || (isDone(beat, 'land') && beat.part !== undefined);
    const wearer = to ?? what;
    if (!clings || !isThing(doer) || !wearer || (what && to)) return false;
    const part = isAgent(wearer) ? (beat.part ?? 'chest') : undefined;
    return {
      who: undefined,
      does: 'put',
      what: doer.id,
      to: wearer.id,
      part,
      where: 'onto',
      family: undefined,
    };
  },

  'and so does what somebody gets tangled in': (beat, { doer, to }) =>
    isDone(beat, 'wobble') &&
    beat.where === 'into' &&
    isAgent(doer) &&
    isLoose(to, 3) && {
      who: undefined,
      does: 'put',
      what: to.id,
      to: doer.id,
      part: 'foot',
      where: 'onto',
      family: undefined,
    },

  'a ball that is only "dribbled" is the one that is there': (beat, { actors, doer }) =>
    isDone(beat, 'dribble') &&
    !beat.what &&
    isAgent(doer) && { what: actors.find((actor) => affords(actor.thing, 'bounces'))?.id },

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
    earlier.some((each) => isDone(each, 'shatter break crumble') && idsIn(each).includes(doer.id!)) && {
      does: 'appear',
      to: undefined,
      where: undefined,
      family: undefined,
    },

  'what melts, and has more to do, only burns down': (beat, { doer, later }) =>
    isDone(beat, 'melt') &&
    doer?.thing.bones?.flame &&
    later.some(({ who }) => who === beat.who) && { does: 'shrink' },

  'a ball that is tossed and then hit goes straight up': (beat, { later: [next] }) =>
    isDone(beat, 'toss throw') &&
    !beat.to &&
    !beat.where &&
    next?.who === beat.who &&
    next?.what === beat.what &&
    isDone(next!, 'hit serve kick catch swing') && { where: 'up' },

  'a ball that is rolled before things fall is rolled at them': (beat, context) => {
    const [next] = context.later;
    const pins = actorCalled(next && doersOf(next)[0], context);
    const isAimless = context.verb.kind === 'send' && context.doer && context.what && !beat.to;
    return (
      isAimless &&
      isThing(pins) &&
      pins !== context.what &&
      isDone(next!, 'fall fall_down fall_over topple') && { to: pins.id, where: 'to' }
    );
  },

  'the seeds that are blown away are the dandelion’s': (beat, { what, actors, start }) => {
    const flower = actors.find((actor) => isCalled(actor, 'dandelion'));
    if (!isDone(beat, 'blow blow_away') || !isCalled(what, 'seed') || !flower) return false;
    start.push({ who: beat.what!, is: 'unseen' });
    return { what: flower.id };
  },

  'a knot is tied in what was last in hand': (beat, { earlier }) =>
    isDone(beat, 'tie') && isBare(beat) && !beat.part && { what: earlier.at(-1)?.what },

  'a lead is put on the animal that is there': (beat, { verb, what, actors }) =>
    verb.kind === 'put' &&
    isCalled(what, 'leash') &&
    !beat.to && { to: actors.find((actor) => isA(actor, 'animal'))?.id, part: 'neck', where: 'onto' },

  'a button that is pressed starts the machine that has been loaded': (beat, context) => {
    const machine = context.earlier
      .map(({ what }) => actorCalled(what, context))
      .find((each) => each?.thing.motions?.on && each.thing.motions.open);
    return (
      isDone(beat, 'press') &&
      !beat.to &&
      machine &&
      !isCalled(context.what, 'push_button') && { does: 'turn on', what: machine.id }
    );
  },

  'a gap is in the door that has just been opened': (beat, context) => {
    const door = actorCalled(context.earlier.at(-1)?.what, context);
    return (
      beat.where === 'through' && isBare(beat) && door && affords(door.thing, 'passable') && { to: door.id }
    );
  },

  'whoever runs into a tunnel at the end stays in it': (beat, { verb, to, later }) =>
    verb.kind === 'go' &&
    whereOf(beat) === 'into' &&
    later.length === 0 &&
    isHollow(to) &&
    affords(to!.thing, 'passable') && { family: 'courses' },
};

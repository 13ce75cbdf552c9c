import { affords } from '../../../../library/affordances.ts';
import { doersOf } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { by, hasHands, isAgent, isCalled, isDone, isLoose, keepToHand } from '../handling/traits.ts';
import { actorCalled, isBare, isNew, isThing, type Rule } from '../rule.ts';

/** Anything longer is gone to, and not brought to the face. */
const HANDY_METRES = 0.8;

/** What is done with a thing in the hand. */
const SENSES: Record<string, Rule> = {
  'a small thing is brought to the face to be smelled, blown on or looked at': (beat, context) => {
    const { doer, what, to, earlier } = context;
    const thing = what ?? to;
    if (!hasHands(doer) || !isLoose(thing, HANDY_METRES) || beat.work || beat.from || beat.with) return false;
    const isInHand =
      earlier.findLast((each) => each.what === thing.id && verbOf(each).kind === 'take') !== undefined;
    const isSensed =
      isDone(beat, 'sniff smell kiss lick listen examine inspect check scan whistle') ||
      (isDone(beat, 'look peer') && (beat.where === 'through' || isInHand)) ||
      (isDone(beat, 'blow') &&
        !thing.thing.bones?.flame &&
        (what ? !to && !beat.where : beat.where === 'onto'));
    if (!isSensed || (what && to)) return false;
    if (earlier.length === 0 && !isA(thing, 'plant') && isNew(thing.id, context))
      context.start.push({ who: doer!.id!, is: 'holding', what: thing.id });
    return by('sense', { what: thing.id, to: undefined });
  },
  'and so is one that is held to the ear, the eye or the mouth': (beat, { doer, what }) =>
    isDone(
      beat,
      what?.name === 'seashell' || what?.thing.sockets?.grip
        ? 'hold hold_up raise put place'
        : 'hold hold_up raise',
    ) &&
    isOneOf(beat.part, ['head', 'face', 'mouth']) &&
    !beat.to &&
    hasHands(doer) &&
    isLoose(what, HANDY_METRES) &&
    !what.thing.wornOn &&
    by('sense'),
  'what is first shown or set down late in a story was being carried': (beat, context) => {
    const isProduced = isDone(beat, 'show hold_up set_down put_down') && !beat.from && !beat.work;
    if (isProduced && hasHands(context.doer) && isLoose(context.what)) keepToHand(beat.what, context);
    return false;
  },
  'a referee has a whistle to blow': (beat, { doer, need, start }) => {
    if (!isDone(beat, 'whistle') || !isBare(beat) || !isCalled(doer, 'referee police_officer lifeguard'))
      return false;
    start.push({ who: need('whistle'), is: 'unseen' });
    return by('sense', { what: need('whistle') });
  },
  'what is held out is held out to whoever has it next': (beat, context) => {
    const { doer, what, later, start } = context;
    const next = later.find((each) => each.what === beat.what && each.who !== beat.who);
    const taker = actorCalled(next && doersOf(next)[0], context);
    const isTaken = next && isOneOf(verbOf(next).kind, ['take', 'consume', 'catch', 'strike']);
    const isHeldOut =
      isDone(beat, 'hold hold_up hand offer present') && isOneOf(beat.to, [undefined, taker?.id]);
    if (!isHeldOut || !hasHands(doer) || !isLoose(what, 3) || !isAgent(taker) || !isTaken) return false;
    if (isNew(what.id, context)) start.push({ who: doer!.id!, is: 'holding', what: what.id });
    return by('offer', { to: taker.id });
  },
  'a bird has an arm to land on': (beat, { doer, to }) =>
    isDone(beat, 'land perch') && doer && hasHands(to) && isOneOf(beat.part, ['neck', 'hand']) && by('perch'),
  'a tap or a knock is seen as it lands': (beat, { doer, what, to }) => {
    const thing = what ?? to;
    const isRapped =
      isDone(beat, 'tap') ||
      (isDone(beat, 'knock') && (!what || affords(what.thing, 'rooted') || what.thing.metres > 1.5));
    return (
      isRapped &&
      (hasHands(doer) || (isAgent(doer) && beat.does === 'knock')) &&
      isThing(thing) &&
      !beat.from &&
      !beat.work &&
      (what && to
        ? by('rap', { what: to.id, with: what.id, to: undefined })
        : !(what && beat.where) && by('rap', { what: thing.id, to: undefined }))
    );
  },
};

export default SENSES;

import { isA } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { by, hasHands, isAgent, isCalled, isDone, isLoose, subjectOf } from '../handling/traits.ts';
import { isNew, isThing, type Rule } from '../rule.ts';

const ROOTS = 'carrot radish daikon onion potato';
const HANGERS = 'icicle beehive cocoon';

/** How a thing is cut, doubled over, or parted from what holds it. */
const PARTING: Record<string, Rule> = {
  'a blade cuts with strokes, and not with a blow': (beat, { doer, what }) =>
    isDone(beat, 'cut slice chop dice halve') &&
    hasHands(doer) &&
    isLoose(what) &&
    !beat.becomes &&
    by('halve'),
  'a small thing is torn or snapped between the hands': (beat, context) => {
    const { doer, earlier } = context;
    const subject = subjectOf(context);
    const last = earlier.at(-1);
    const isInHand =
      !beat.what &&
      last !== undefined &&
      last.what === subject?.id &&
      isDone(last, 'lift lift_up take pick_up hold');
    const isPulled =
      isDone(beat, 'split tear rip snap divide') ||
      (isDone(beat, 'break') &&
        subject !== undefined &&
        (isA(subject, 'food', 'plant') || subject.thing.flat));
    return (
      isPulled &&
      isLoose(subject, 1.2) &&
      ((hasHands(doer) && beat.what !== undefined) || isInHand) &&
      !beat.with &&
      !beat.to &&
      !beat.where &&
      !beat.work &&
      by('pullApart')
    );
  },

  'a cloth is wrung between the hands': (beat, { doer, what, actors }) => {
    const wringer = doer ?? actors.find((actor) => isA(actor, 'person'));
    return (
      isDone(beat, 'wring squeeze') &&
      hasHands(wringer) &&
      isLoose(what, 1.6) &&
      (isA(what, 'clothing') || isCalled(what, 'towel dish_towel cloth sponge')) &&
      by('wring', { who: wringer!.id, does: 'apply', where: undefined })
    );
  },

  'a mat that is rolled out is unrolled': (beat, { what }) =>
    isDone(beat, 'roll_out') &&
    isThing(what) &&
    !isA(what, 'food') &&
    !isCalled(what, 'clay') &&
    by('unroll', { does: 'unroll' }),

  'what is folded or bent is hinged at its middle': (beat, context) => {
    const subject = subjectOf(context);
    const isMisshapen = isDone(beat, 'fold') || (isDone(beat, 'bend') && beat.what !== undefined);
    return (
      isMisshapen &&
      isLoose(subject, 2) &&
      !isA(subject, 'clothing') &&
      !beat.becomes &&
      by(beat.does === 'fold' ? 'fold' : 'bend', { does: 'apply', to: undefined, where: undefined })
    );
  },
  'what is turned over stays so, unless it is tossed in a pan': (beat, { what, later }) =>
    (isDone(beat, 'turn_over') || (isDone(beat, 'flip') && beat.where === 'over' && !beat.to)) &&
    isLoose(what) &&
    !isA(what, 'food') &&
    !later.some(({ does }) => isOneOf(does, ['catch', 'land'])) &&
    by('invert'),
  'a root is pulled out of the ground': (beat, context) => {
    const { doer, what, world } = context;
    const grows =
      isCalled(what, ROOTS) || (isLoose(what) && isA(what, 'plant') && isDone(beat, 'pull uproot pull_out'));
    if (
      !isAgent(doer) ||
      !grows ||
      !isOneOf(world, ['farm', 'garden', 'meadow', 'park']) ||
      beat.from ||
      beat.to ||
      !isNew(beat.what, context)
    )
      return false;
    if (!isDone(beat, 'pull pull_out pluck uproot harvest pick pick_up take')) return false;
    return by('uproot', { does: 'pick up', where: undefined });
  },
  'what drips from a roof hangs from it': (beat, context) => {
    const { doer, start, need } = context;
    if (!isCalled(doer, HANGERS) || !isNew(doer!.id, context) || !isDone(beat, 'drip break snap'))
      return false;
    start.push({ who: doer!.id!, is: 'hanging', what: beat.from ?? need('cabin') });
    return false;
  },
  'what breaks off falls, and what is broken off is in hand': (beat, context) => {
    const { doer, what, later } = context;
    if (!isDone(beat, 'break snap tear') || beat.where !== 'off') return false;
    if (isAgent(doer)) return isLoose(what, 2) && { does: 'pluck', where: undefined };
    const fallsNext = later[0] !== undefined && isDone(later[0], 'fall drop land tumble drift');
    return (
      isThing(doer) &&
      !what &&
      (fallsNext ? { does: 'wobble', family: 'antics', where: undefined } : { does: 'fall', where: 'down' })
    );
  },
  'what is swept off a table is knocked off it': (beat, { what }) =>
    isDone(beat, 'sweep brush wipe') &&
    beat.where === 'off' &&
    isLoose(what) &&
    beat.from !== undefined && { does: 'knock off' },
};

export default PARTING;

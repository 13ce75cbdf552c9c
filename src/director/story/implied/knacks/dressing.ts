import { isA } from '../../../cast/scene.ts';
import { by, hasHands, isCalled, isLoose, keepToHand } from '../handling/traits.ts';
import { actorCalled, isNew, type Rule } from '../rule.ts';

const FOOTWEAR = 'shoe boot sandal ice_skate';

/** How things to wear are put on. */
const DRESSING: Record<string, Rule> = {
  'clothes that are put onto nothing are put on': (beat, { verb, what }) =>
    verb.kind === 'put' &&
    beat.where === 'onto' &&
    !beat.to &&
    what &&
    isA(what, 'clothing') && { does: 'put on', where: undefined },

  'and those that are removed from nowhere were worn': (beat, context) =>
    beat.does === 'remove' &&
    !beat.from &&
    hasHands(context.doer) &&
    context.what?.thing.wornOn &&
    isNew(beat.what, context) && { does: 'take off' },

  'a face that is covered with a thing has it put there': (beat, context) =>
    beat.does === 'cover its eyes' &&
    isLoose(actorCalled(beat.with, context)) && {
      does: 'put',
      what: keepToHand(beat.with, context),
      to: context.doer?.id,
      with: undefined,
      where: 'onto',
      part: 'face',
      family: undefined,
    },

  'shoes go on the feet': (_, { verb, doer, what }) =>
    verb.kind === 'wear' &&
    !verb.off &&
    hasHands(doer) &&
    isCalled(what, FOOTWEAR) &&
    by('shoe', { does: 'apply' }),
};

export default DRESSING;

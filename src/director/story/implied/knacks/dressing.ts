import { isA } from '../../../cast/scene.ts';
import { by, hasHands, isCalled } from '../handling/traits.ts';
import type { Rule } from '../rule.ts';

const FOOTWEAR = 'shoe sandal ice_skate';

/** How things to wear are put on. */
const DRESSING: Record<string, Rule> = {
  'clothes that are put onto nothing are put on': (beat, { verb, what }) =>
    verb.kind === 'put' &&
    beat.where === 'onto' &&
    !beat.to &&
    what &&
    isA(what, 'clothing') && { does: 'put on', where: undefined },

  'shoes go on the feet': (_, { verb, doer, what }) =>
    verb.kind === 'wear' && hasHands(doer) && isCalled(what, FOOTWEAR) && by('shoe', { does: 'apply' }),
};

export default DRESSING;

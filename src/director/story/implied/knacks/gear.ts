import { isA } from '../../../cast/scene.ts';
import { hasHands, isCalled, isDone, isLoose } from '../handling/traits.ts';
import { actorCalled, type Rule } from '../rule.ts';

/** What a verb means when it is done to a piece of gear, or with one. */
const GEAR: Record<string, Rule> = {
  'a weight is pulled and pressed upward': (beat, { doer, what }) =>
    isDone(beat, 'pull press push') &&
    hasHands(doer) &&
    isCalled(what, 'barbell dumbbell') &&
    !beat.to && { does: beat.does === 'pull' ? 'pick up' : 'lift', where: undefined },

  'food that is tossed with a utensil stays in its dish': (beat, { what }) =>
    beat.does === 'toss' &&
    beat.with !== undefined &&
    !beat.to &&
    what &&
    isA(what, 'food') && { does: 'stir' },

  'a face that is rubbed with a thing is wiped with it': (beat, context) =>
    beat.does === 'rub its face' &&
    isLoose(actorCalled(beat.with, context), 1.6) && { does: 'wipe', part: 'face', family: undefined },
};

export default GEAR;

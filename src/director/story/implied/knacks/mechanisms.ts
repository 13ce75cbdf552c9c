import { isA } from '../../../cast/scene.ts';
import { by, isCalled, isDone, isLoose, subjectOf, vesselOf } from '../handling/traits.ts';
import { isNew, isThing, type Rule } from '../rule.ts';

/** How a few contraptions work. */
const MECHANISMS: Record<string, Rule> = {
  'what has a hinge pops open, and does not burst': (beat, context) => {
    const subject = subjectOf(context);
    const hasHinge = subject?.thing.motions?.open && !isA(subject, 'food', 'plant');
    return isDone(beat, 'pop') && !beat.where && hasHinge && { does: 'open' };
  },

  'a press comes down on what stands in it': (beat, context) => {
    const { doer, what, to, start } = context;
    const load = what ?? to;
    if (!isCalled(doer, 'hydraulic_press') || !isLoose(load, 2)) return false;
    if (isNew(load.id, context))
      start.push(
        { who: load.id!, is: 'in', what: doer!.id },
        { who: doer!.id!, is: 'in state', state: 'open' },
      );
    const rest = { to: undefined, where: undefined, family: undefined };
    return isDone(beat, 'crush squash flatten squeeze press')
      ? { ...rest, ...by('crush'), what: load.id }
      : { ...rest, does: 'close', what: undefined };
  },

  'a firework that bursts into colours explodes': (beat, { doer }) =>
    isCalled(doer, 'firecracker') &&
    beat.becomes?.color !== undefined && { does: 'explode', becomes: undefined },

  'fruit that turns to juice in a blender is blended': (beat, context) => {
    const subject = subjectOf(context);
    return (
      isThing(subject) &&
      beat.becomes?.thing !== undefined &&
      isCalled(vesselOf(subject.id, context), 'blender') &&
      by('pulp', { does: 'apply', who: undefined, what: subject.id, becomes: undefined })
    );
  },
};

export default MECHANISMS;

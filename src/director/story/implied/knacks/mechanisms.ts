import { isA } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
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
    const { doer, what, to, start, actors } = context;
    const press = actors.find((actor) => isCalled(actor, 'hydraulic_press'));
    const load = what ?? to ?? actors.find((actor) => isLoose(actor, 2));
    if (!press || !isOneOf(doer, [press, undefined]) || !isLoose(load, 2)) return false;
    const given = start.findIndex(({ who, is }) => who === load.id && is === 'below');
    if (given >= 0) start.splice(given, 1);
    if (isNew(load.id, context))
      start.push(
        { who: load.id!, is: 'on', what: press.id },
        { who: press.id!, is: 'in state', state: 'open' },
      );
    const roles = { who: press.id, to: undefined, where: undefined };
    if (isDone(beat, 'crush squash flatten squeeze press')) return by('crush', { ...roles, what: load.id });
    return beat.where !== 'up' && { ...roles, does: 'close', what: undefined, family: undefined };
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

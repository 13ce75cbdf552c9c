import { affords } from '../../../../library/affordances.ts';
import { doersOf } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA, isLiving } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, type Rule } from '../rule.ts';
import { lastOwn } from './course.ts';

/** What machines and the elements do to other things. */
export const MACHINES: Record<string, Rule> = {
  'what flies lifts its load, and lets it down, from above': (beat, { verb, doer, what }) =>
    doer &&
    what &&
    !isLiving(doer) &&
    isOneOf(doer.thing.natural, ['fly', 'float']) &&
    (isOneOf(verb.kind, ['take', 'put', 'give']) ||
      isOneOf(beat.does, ['lift', 'raise', 'hoist', 'drop', 'release']) ||
      (beat.does === 'pull' && beat.where === 'up')) && {
      does: isOneOf(verb.kind, ['take', 'shift']) ? 'pick up' : 'set down',
      family: 'workings',
    },

  'a cannon fires whatever flies next': (beat, context) => {
    const { verb, doer, what, later, start } = context;
    if (verb.kind !== 'send' || verb.by !== 'shoot' || !doer || isLiving(doer) || doer.thing.sockets?.grip)
      return false;
    const next = actorCalled(later[0] && doersOf(later[0])[0], context);
    const shot = what ?? (next && next !== doer && affords(next.thing, 'rolls') ? next : undefined);
    if (shot && isNew(shot.id, context)) start.push({ who: shot.id!, is: 'unseen' });
    return { does: 'shoot', what: undefined, with: shot?.id, family: 'workings' };
  },

  'what is swallowed and then spat out is only kept meanwhile': (beat, { verb, what, later }) => {
    if (beat.does === 'spit' && what && !affords(what.thing, 'liquid')) return { does: 'throw' };
    return (
      verb.kind === 'consume' &&
      later.some((each) => each.does === 'spit' && each.what === beat.what) && { does: 'take' }
    );
  },

  'a tool that has worked by itself needs nobody to take it away': (beat, context) =>
    !beat.who &&
    verbOf(beat).kind === 'take' &&
    !beat.to &&
    !context.actors.some((actor) => isA(actor, 'person')) &&
    context.what &&
    isA(context.what, 'object') &&
    lastOwn(context)?.who === beat.what && { who: beat.what, what: undefined, does: 'fly', where: 'away' },

  'a wave rises by growing': (beat, { doer }) =>
    beat.does === 'rise' &&
    isBare(beat) &&
    doer &&
    affords(doer.thing, 'surges') && { does: 'grow', where: undefined },

  'what overflows leaves a puddle': (beat, { doer, start, need }) => {
    if (beat.does !== 'overflow' || !doer || !isBare(beat)) return false;
    const puddle = need('puddle');
    start.push({ who: puddle, is: 'unseen' });
    return { to: puddle, family: 'workings' };
  },
};

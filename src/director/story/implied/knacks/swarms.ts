import { affords } from '../../../../library/affordances.ts';
import { isA, isLiving } from '../../../cast/scene.ts';
import { by, isDone, isLoose } from '../handling/traits.ts';
import { isNew, isThing, type Rule } from '../rule.ts';

/** What happens to many small things at once. */
const SWARMS: Record<string, Rule> = {
  'what erupts from a thing is what that thing spits out': (beat, { doer }) =>
    isDone(beat, 'erupt spray spout') &&
    isThing(doer) &&
    beat.from !== undefined &&
    !beat.what && { who: beat.from, what: doer.id, from: undefined, where: undefined },
  'a cloud stops over what it is to rain on': (beat, { later: [next] }) =>
    beat.where === 'over' && next && next.who === beat.who && isDone(next, 'rain snow') && { where: 'above' },
  'what a cloud rains, or anything spits out, was not there before': (beat, context) => {
    const { doer, what, start } = context;
    const isCloud = isDone(beat, 'rain snow');
    const isSpewed =
      isDone(beat, 'spray squirt spit spout sneeze burp breathe exhale erupt emit') &&
      doer &&
      !beat.with &&
      !beat.family &&
      what &&
      what.thing.metres < doer.thing.metres &&
      !(isA(doer, 'person') && isDone(beat, 'spray squirt')) &&
      (what.count > 1 || isA(what, 'food', 'object', 'plant')) &&
      !affords(what.thing, 'liquid') &&
      !what.thing.sockets?.spout &&
      !what.thing.bones?.flame &&
      isNew(what.id, context);
    if (what && (isSpewed || isCloud)) start.push({ who: what.id!, is: 'unseen' });
    // With no cloud named, the whole sky does it, over whoever is there.
    if (isCloud && (!doer || isLiving(doer)))
      return by('downpour', { who: undefined, what: beat.what ?? beat.from ?? context.actors[0]?.id });
    return isCloud ? by('shower') : isSpewed && by('spew');
  },
  'leaves that are jumped into are a pile': (beat, { what, to, later, need, start }) => {
    const leaves = [what, to].find((actor) => actor?.name === 'leaf' && actor.count > 1);
    const isJumpedIn = [beat, ...later].some(({ to, where }) => to === leaves?.id && where === 'into');
    if (!leaves || !isJumpedIn) return false;
    start.push({ who: leaves.id!, is: 'unseen' });
    return { [leaves === what ? 'what' : 'to']: need('leaf pile') };
  },
  'a crowd that scatters goes every way': (beat, { doer }) =>
    isDone(beat, 'disperse') && doer && doer.count > 1 && by('scatter'),
  'and things that are raked come together': (beat, { what }) =>
    isDone(beat, 'rake sweep') &&
    isLoose(what, 0.6) &&
    what.count > 1 &&
    !beat.from &&
    !beat.to &&
    by('heapUp'),
};

export default SWARMS;

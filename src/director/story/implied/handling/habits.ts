import { affords } from '../../../../library/affordances.ts';
import { idsIn } from '../../../../script/script.ts';
import { isA, type Actor } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import type { StagedBeat } from '../../deed.ts';
import { actorCalled, isBare, isNew, whereOf, type Rule } from '../rule.ts';
import { isAgent, isCalled, isDone, isHollow, isLoose, subjectOf } from './traits.ts';

/** A thing ends up on its host, with nobody having put it there. */
const clinging = (thing: Actor, host: Actor, part: StagedBeat['part']): Partial<StagedBeat> => ({
  who: undefined,
  does: 'put',
  what: thing.id,
  to: host.id,
  part,
  where: 'onto',
  family: undefined,
});

/** The ways of particular things: a wick, a sticker, a lead. */
export const HABITS: Record<string, Rule> = {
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

  'a garment is pressed with the iron that is there': (beat, { what, actors }) => {
    const iron = actors.find((actor) => isCalled(actor, 'clothes_iron'));
    return isDone(beat, 'press') && iron && what && isA(what, 'clothing') && { does: 'iron', with: iron.id };
  },

  'a sticker is peeled off its backing, and stuck on': (beat, { verb, what }) =>
    isCalled(what, 'sticker postage_stamp') &&
    (isDone(beat, 'peel')
      ? { does: 'pick up' }
      : verb.kind === 'put' && beat.to !== undefined && { where: 'onto' }),

  'what wraps itself round somebody, or lands on their face, stays there': (beat, { doer, what, to }) => {
    const wearer = to ?? what;
    const isOnAPart = isDone(beat, 'wrap tie land') && isAgent(wearer) && beat.part !== undefined;
    const clings = isOnAPart || (isDone(beat, 'wrap') && to) || isDone(beat, 'cover');
    if (!clings || !isLoose(doer, 3) || !wearer || (what && to)) return false;
    return clinging(doer, wearer, isAgent(wearer) ? (beat.part ?? 'chest') : undefined);
  },

  'and so does what somebody gets tangled in': (beat, { doer, to }) =>
    isDone(beat, 'wobble') &&
    beat.where === 'into' &&
    isAgent(doer) &&
    isLoose(to, 3) &&
    clinging(to, doer, 'foot'),

  'whoever covers themselves lies down under it': (beat, context) => {
    const { doer, start, earlier } = context;
    const cover = actorCalled(beat.with ?? beat.what, context);
    const isOwn = isDone(beat, 'cover')
      ? isBare(beat)
      : isDone(beat, 'pull') && isOneOf(beat.where, ['over', 'up']) && !beat.to;
    if (!isOwn || !isAgent(doer) || !cover || !affords(cover.thing, 'covers')) return false;
    const bed = earlier.findLast(({ who, to }) => who === beat.who && to)?.to;
    if (bed && isNew(cover.id, context)) start.push({ who: cover.id!, is: 'on', what: bed });
    return {
      does: 'hide',
      what: undefined,
      with: undefined,
      to: cover.id,
      where: 'beside',
      family: 'courses',
    };
  },

  'a ball that is only "dribbled" is the one that is there': (beat, { actors, doer }) =>
    isDone(beat, 'dribble') &&
    !beat.what &&
    isAgent(doer) && { what: actors.find((actor) => affords(actor.thing, 'bounces'))?.id },

  'what melts, and has more to do, only burns down': (beat, { doer, later }) =>
    isDone(beat, 'melt') &&
    doer?.thing.bones?.flame &&
    later.some(({ who }) => who === beat.who) && { does: 'shrink' },

  'the seeds that are blown away are the dandelion’s': (beat, { what, actors, start }) => {
    const flower = actors.find((actor) => isCalled(actor, 'dandelion'));
    if (!isDone(beat, 'blow blow_away') || !isCalled(what, 'seed') || !flower) return false;
    start.push({ who: beat.what!, is: 'unseen' });
    return { what: flower.id };
  },

  'a lead is put on the animal that is there': (beat, { verb, what, actors }) =>
    verb.kind === 'put' &&
    isCalled(what, 'leash') &&
    !beat.to && { to: actors.find((actor) => isA(actor, 'animal'))?.id, part: 'neck', where: 'onto' },

  'whoever runs into a tunnel at the end stays in it': (beat, { verb, to, later }) =>
    verb.kind === 'go' &&
    whereOf(beat) === 'into' &&
    later.length === 0 &&
    isHollow(to) &&
    affords(to!.thing, 'passable') && { family: 'courses' },
};

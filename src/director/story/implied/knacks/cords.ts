import { affords } from '../../../../library/affordances.ts';
import { doersOf } from '../../../../script/script.ts';
import { isA, isLiving } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { by, hasHands, isCalled, isDone } from '../handling/traits.ts';
import { isNew, isThing, type Rule } from '../rule.ts';

const CORDS = 'rope hose charger chain leash lasso yarn thread fishing_rod';

/** What a rope, a hose or a cable does. */
const CORD_WORK: Record<string, Rule> = {
  'a cord that is plugged in or tied on runs to where it is fixed': (beat, { doer, what, to }) =>
    isDone(beat, 'plug plug_in attach fasten tie insert') &&
    hasHands(doer) &&
    isCalled(what, 'rope hose charger chain') &&
    isThing(to) &&
    by('connect', { does: 'apply', with: undefined }),
  'and one that is unrolled is walked out': (beat, { doer, what }) =>
    isDone(beat, 'unroll') && hasHands(doer) && isCalled(what, CORDS) && by('unreel', { does: 'apply' }),
  'one that is thrown at something catches on it': (beat, { doer, what, to }) =>
    isDone(beat, 'throw cast toss') &&
    hasHands(doer) &&
    isCalled(what, CORDS) &&
    to &&
    !affords(to.thing, 'liquid') &&
    by('snare'),
  'to lasso is to throw one': (beat, context) => {
    if (!isDone(beat, 'lasso') || !beat.what) return false;
    const rope = beat.with ?? context.need('lasso');
    if (isNew(rope, context)) context.start.push({ who: doersOf(beat)[0]!, is: 'holding', what: rope });
    return by('snare', { what: rope, to: beat.what, with: undefined });
  },
  'to pull a cord, or what it has caught, is to haul it in': (beat, { asked, doer, what, earlier }) => {
    const catching = earlier.findLast(({ work }) => work === 'snare' || work === 'connect');
    const cord =
      catching && isOneOf(beat.what, [catching.what, catching.to])
        ? catching.what
        : isCalled(what, 'rope chain') && beat.what;
    return (
      isOneOf(asked, ['pull', 'tug', 'yank', 'haul', 'reel', 'reel in']) &&
      hasHands(doer) &&
      !beat.from &&
      cord !== false &&
      by('reelIn', { does: 'pull', what: cord })
    );
  },
  'a line is cast into the water': (beat, { asked, doer, what, setting }) =>
    isOneOf(asked, ['cast', 'throw']) &&
    !beat.work &&
    hasHands(doer) &&
    isCalled(what, 'fishing_rod') &&
    setting === 'water' &&
    by('angle'),

  'and a catch comes up on it': (beat, context) => {
    const { doer, what, actors, start, setting } = context;
    const rod = actors.find((actor) => isCalled(actor, 'fishing_rod'));
    const isHauled = isDone(beat, 'pull pull_out take_out take catch reel reel_in lift');
    if (
      !isHauled ||
      !rod ||
      !hasHands(doer) ||
      !what ||
      what === rod ||
      setting !== 'water' ||
      !isNew(what.id, context)
    )
      return false;
    if (isNew(rod.id, context)) start.push({ who: doer!.id!, is: 'holding', what: rod.id });
    start.push({ who: what.id!, is: 'unseen' });
    return by('landFish', { does: 'catch', with: rod.id, from: undefined, where: undefined });
  },

  'what has no hands tows on a rope': (beat, { doer, what }) =>
    isDone(beat, 'pull tow haul drag') &&
    !beat.family &&
    doer &&
    !hasHands(doer) &&
    what &&
    (!isLiving(doer) || doer.thing.metres > 1.5 || what.thing.plan === 'wheeled') &&
    !affords(what.thing, 'rooted') &&
    !isA(what, 'plant') &&
    !beat.from &&
    by('tow'),
};

export default CORD_WORK;

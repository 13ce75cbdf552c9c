import { affords } from '../../../../library/affordances.ts';
import { doersOf } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, isThing, whereOf, type Rule } from '../rule.ts';
import { gaitIn, isAnimal, lastOwn, nextOwn } from './course.ts';

/** One journey that is told in several beats, each of which must have something of its own to show. */
export const JOURNEYS: Record<string, Rule> = {
  'what crosses the room, and then hits something, was making for it': (beat, context) => {
    const next = nextOwn(context);
    const isAimless = gaitIn(beat) && isBare(beat) && !beat.from && beat.where === 'across';
    return isAimless && next?.does === 'crash' && next.what !== undefined && { to: next.what, where: 'to' };
  },

  'what makes for a thing, and then hits it, leaves itself a run-up': (beat, context) => {
    const next = nextOwn(context);
    const hits = next && verbOf(next).kind === 'strike' && isOneOf(beat.to, [next.what ?? next.to]);
    return (
      gaitIn(beat) &&
      beat.to !== undefined &&
      isOneOf(whereOf(beat), [undefined, 'to']) &&
      hits &&
      !verbOf(beat).family &&
      !isAnimal(context.doer) && { family: 'courses' }
    );
  },

  'what is backed into goes over, and the vehicle does not turn round to hit it': (beat, context) => {
    const last = lastOwn(context);
    const way = last && verbOf(last);
    const isBackedInto = way?.kind === 'go' && way.backward && last!.to === beat.what;
    return (
      context.verb.kind === 'strike' &&
      isBackedInto &&
      isThing(context.what) && { who: beat.what, does: 'topple', what: undefined, with: undefined }
    );
  },

  'and bounces back the way that the blow sent it': (beat, context) => {
    const last = lastOwn(context);
    return (
      beat.does === 'rebound' &&
      isBare(beat) &&
      last &&
      verbOf(last).kind === 'strike' && { where: 'back', family: 'courses' }
    );
  },

  'whoever falls off something later is on it from the start': (beat, context) => {
    const { doer, start, later } = context;
    const own = later.filter(({ who }) => who === beat.who);
    const leaving = own.findIndex(({ from, where }) => from !== undefined && isOneOf(where, ['off', 'down']));
    const before = [beat, ...own.slice(0, leaving)];
    if (!doer || leaving < 0 || lastOwn(context) || !before.every((each) => isBare(each) && !each.from))
      return false;
    if (isNew(doer.id, context)) start.push({ who: doer.id!, is: 'on', what: own[leaving]!.from });
    return false;
  },

  'where it keeps to the top, and only teeters when it slips': (beat, context) => {
    const isUp = context.start.some(({ who, is }) => who === context.doer?.id && is === 'on');
    const next = nextOwn(context);
    if (!isBare(beat) || beat.from || !next) return false;
    if (gaitIn(beat) === 'fall' && gaitIn(next) === 'fall' && !beat.where)
      return { does: 'wobble', family: 'antics' };
    return isUp && gaitIn(beat) === 'walk' && !lastOwn(context) && { where: undefined, family: 'courses' };
  },

  'one that stops by something gets there first': (beat, { doer, start }) => {
    const given = start.findIndex(
      ({ who, is, what }) => who === doer?.id && what && isOneOf(is, ['beside', 'facing']),
    );
    return beat.does === 'stop' && isBare(beat) && given >= 0 && { to: start.splice(given, 1)[0]!.what };
  },

  'a jump off a ramp that goes on through the air ends at the lip': (beat, context) => {
    const ramp = actorCalled(beat.from, context);
    const next = nextOwn(context);
    const fliesOn = next !== undefined && (next.where === 'over' || gaitIn(next) === 'fly');
    return (
      ramp?.thing.way &&
      affords(ramp.thing, 'stepped') &&
      beat.where === 'off' &&
      fliesOn && { from: undefined, to: ramp.id, where: 'up' }
    );
  },

  'whoever drifts up or away over land is off the ground, but for a boat': (beat, { setting, doer }) =>
    beat.does === 'drift' &&
    doer?.thing.natural !== 'sail' &&
    isOneOf(beat.where, ['away', 'up']) &&
    isOneOf(setting, ['land', 'indoor']) &&
    !beat.family && { does: 'fly' },

  'a vehicle that climbs with nothing to climb takes to the air': (beat, { doer, actors }) =>
    beat.does === 'climb' &&
    beat.where === 'up' &&
    isBare(beat) &&
    doer &&
    isA(doer, 'vehicle') &&
    !actors.some(({ thing }) => thing.way) && { does: 'fly' },

  'and whatever has flown up stays up as it goes on': (beat, context) => {
    const last = lastOwn(context);
    const isUp = gaitIn(last) === 'launch' || (gaitIn(last) === 'fly' && whereOf(last!) === 'up');
    if (!isUp || beat.family) return false;
    if (gaitIn(beat) === 'fly' && isBare(beat) && !whereOf(beat)) return { where: 'away' };
    return isOneOf(beat.does, ['pass', 'pass by']) && { does: 'fly', where: 'past' };
  },

  'whoever rolls back from a height tumbles down it': (beat, context) => {
    const height = context.earlier.findLast(({ who, does }) => who === beat.who && does === 'climb')?.to;
    return (
      gaitIn(beat) === 'roll' &&
      beat.where === 'back' &&
      isBare(beat) &&
      height !== undefined && { does: 'tumble', from: height, where: 'down' }
    );
  },

  'two who leave together go the same way': (beat, { doer }) =>
    doersOf(beat).length > 1 &&
    isAnimal(doer) &&
    gaitIn(beat) &&
    beat.where === 'away' &&
    isBare(beat) &&
    !beat.from && { where: 'right' },

  'a story that opens with an animal sitting somewhere finds it there': (beat, context) => {
    const { verb, doer, earlier, later, start } = context;
    const where = beat.where ?? 'onto';
    const opens = earlier.length === 0 && later.length > 0 && verb.kind === 'pose' && !verb.rises && beat.to;
    for (const who of opens && isAnimal(doer) && isOneOf(where, ['onto', 'into']) ? doersOf(beat) : [])
      if (isNew(who, context)) start.push({ who, is: where === 'onto' ? 'on' : 'in', what: beat.to });
    return false;
  },

  'a skid turns it sideways': (beat) => beat.does === 'skid' && isBare(beat) && { family: 'stunts' },

  'a flier comes most of the way down, and leaves the rest for its landing or its prey': (beat, context) => {
    const next = nextOwn(context);
    const goesOn =
      next &&
      (gaitIn(next) === 'land' || isOneOf(verbOf(next).kind, ['take', 'catch']) || next.does === 'dabble');
    const comesDown = whereOf(beat) === 'down' || (beat.does === 'swoop' && !beat.where);
    return (
      isOneOf(gaitIn(beat), ['any', 'fly', 'glide']) &&
      comesDown &&
      isBare(beat) &&
      !beat.from &&
      goesOn && { where: 'down', family: 'courses' }
    );
  },

  'a landing ends whatever went before it': (beat, context) =>
    gaitIn(beat) === 'land' &&
    isBare(beat) &&
    beat.where !== 'into' &&
    (context.setting !== 'water' || lastOwn(context)?.does === 'emerge') && { family: 'courses' },

  'a tunnel hides whoever is still to come out of it': (beat, context) => {
    const tunnel = actorCalled(beat.to ?? beat.what, context);
    const next = nextOwn(context);
    const isLong = tunnel && affords(tunnel.thing, 'passable') && tunnel.thing.sockets?.inside;
    return (
      gaitIn(beat) &&
      whereOf(beat) === 'into' &&
      isLong &&
      next &&
      whereOf(next) === 'out of' && { family: 'courses' }
    );
  },

  'which they do at its far end': (beat, context) => {
    const last = lastOwn(context);
    const tunnel = actorCalled(last?.to, context);
    const isInside = tunnel && affords(tunnel.thing, 'passable') && whereOf(last!) === 'into';
    return (
      gaitIn(beat) &&
      whereOf(beat) === 'out of' &&
      isInside && { from: tunnel.id, to: undefined, family: 'courses' }
    );
  },
};

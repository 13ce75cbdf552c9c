import { affords } from '../../../library/affordances.ts';
import { doersOf, idsIn, type Beat } from '../../../script/script.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isA, isCartoon, isLiving, type Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { isTable } from '../tables.ts';
import { gaitIn, lastOwn } from './nature/course.ts';
import { actorCalled, isBare, isNew, isSettled, isThing, whereOf, type Context, type Rule } from './rule.ts';

/** Anything longer is not found on a table, or slipped on. */
const SMALL_METRES = 0.6;

const isSmall = (actor?: Actor): actor is Actor => actor !== undefined && actor.thing.metres < SMALL_METRES;

const flies = ({ thing }: Actor): boolean =>
  thing.plan === 'bird' || isOneOf(thing.natural, ['fly', 'float', 'swim']);

/** The piece of furniture that a doer has got onto, and has not left since. */
function perchOf(context: Context): string | undefined {
  const { doer, start, earlier } = context;
  const isAway = (beat: Beat): boolean =>
    gaitIn(beat) !== undefined && !isSmall(actorCalled(beat.to, context));
  const trip = earlier.findLast((beat) => beat.who === doer?.id && isAway(beat));
  const id = trip
    ? isOneOf(whereOf(trip), ['onto', 'across']) && trip.to
    : start.find(({ who, is }) => who === doer?.id && is === 'on')?.what;
  const perch = id ? actorCalled(id, context) : undefined;
  return perch && isA(perch, 'furniture') && perch.thing.sockets?.top && !perch.thing.sockets.seat
    ? perch.id
    : undefined;
}

/** What a way of going, or of stopping, takes to have come before it. */
export const BEARINGS: Record<string, Rule> = {
  'whoever stops has been going, and skids if that was fast': (beat, context) => {
    const { doer, earlier, start } = context;
    const last = lastOwn(context);
    if (!isOneOf(beat.does, ['stop', 'halt']) || !isBare(beat) || !doer) return false;
    const goes = (isLiving(doer) || isA(doer, 'vehicle')) && !flies(doer);
    if (!last) {
      if (goes && isNew(doer.id, context))
        start.push({ who: start.find(({ is }) => is === 'riding')?.what ?? doer.id!, is: 'left' });
      return goes && { family: 'stunts' };
    }
    const wasFast =
      !isOneOf(gaitIn(last), [undefined, 'walk', 'roll', 'jump']) ||
      (last.does === 'turn around' && isA(doer, 'vehicle'));
    return goes && wasFast && last === earlier.at(-1) && !last.to && { family: 'stunts' };
  },

  'what is low is come out from under': (beat, context) => {
    const { doer, start } = context;
    const cover = actorCalled(beat.from, context);
    if (
      !doer ||
      !cover ||
      whereOf(beat) !== 'out of' ||
      gaitIn(beat) === undefined ||
      !isNew(doer.id, context)
    )
      return false;
    const { sockets = {}, plan } = cover.thing;
    const keepsLow = isOneOf(beat.does, ['slide', 'roll', 'crawl', 'creep', 'peek out']) && isLiving(doer);
    const isLow = isA(cover, 'furniture') && (sockets.top ?? sockets.seat) && !cover.thing.motions?.open;
    const isUnder =
      plan === 'wheeled'
        ? keepsLow && beat.does !== 'peek out'
        : isLow && (!sockets.inside || (keepsLow && sockets.seat));
    if (isUnder && isLiving(doer)) start.push({ who: doer.id!, is: 'below', what: cover.id });
    return false;
  },

  'and what has no inside, from behind': (beat, context) => {
    const { doer } = context;
    const cover = actorCalled(beat.from, context);
    const stepsOut = isOneOf(gaitIn(beat), ['walk', 'run', 'any']) && whereOf(beat) === 'out of';
    if (!stepsOut || !cover || !doer || !isLiving(doer) || !isNew(doer.id, context)) return false;
    const isScreen =
      isA(cover, 'object', 'furniture') &&
      !cover.thing.sockets?.inside &&
      !affords(cover.thing, 'liquid') &&
      !affords(cover.thing, 'passable');
    return (isA(cover, 'plant') || isScreen) && !isSmall(cover) && { family: 'courses' };
  },

  'whatever leaves a thing in a way of its own comes out of it': (beat, { verb, doer }) =>
    doer &&
    verb.kind === 'shift' &&
    isBare(beat) &&
    beat.where === 'out of' && { does: flies(doer) || !isLiving(doer) ? 'fly' : 'emerge' },

  'one that goes from a hill to somewhere else, or along a branch, starts on it': (beat, context) => {
    const { doer, to, start } = context;
    const from = actorCalled(beat.from, context);
    const isAlong =
      beat.where === 'across' &&
      to &&
      isA(to, 'plant') &&
      to.thing.sockets?.top &&
      gaitIn(beat) !== 'fly' &&
      gaitIn(beat) !== 'jump';
    const perch = to && from?.thing.way ? from : isAlong && !isSmall(to) ? to : undefined;
    if (perch && doer && !beat.what && isNew(doer.id, context))
      start.push({ who: doer.id!, is: 'on', what: perch.id });
    return false;
  },

  'what lands in a flower lands on it': (beat, { to, actors }) =>
    gaitIn(beat) === 'land' &&
    beat.where === 'into' &&
    (to ? isA(to, 'plant') : actors.some((actor) => isA(actor, 'plant'))) && {
      where: 'onto',
      to: beat.to ?? actors.find((actor) => isA(actor, 'plant'))!.id,
    },

  'what lands around a thing comes down beside it': (beat) =>
    gaitIn(beat) === 'land' && beat.where === 'round' && { where: 'beside' },

  'a gap is in the door that is there, and so is the way out once it has been opened': (beat, context) => {
    const door = context.actors.find(({ thing }) => affords(thing, 'passable'));
    const wasOpened = door && context.earlier.at(-1)?.what === door.id;
    return (
      context.verb.kind === 'go' &&
      isOneOf(whereOf(beat), wasOpened ? ['through', 'out of', 'into'] : ['through']) &&
      isBare(beat) &&
      !beat.from &&
      door &&
      !isNew(doersOf(beat)[0], context) && { to: door.id, where: 'through' }
    );
  },

  'whoever climbs up, with nothing named, climbs what they have come to': (beat, context) => {
    const stop = actorCalled(context.earlier.findLast(({ who }) => who === beat.who)?.to, context);
    const isAimless = gaitIn(beat) === 'climb' && beat.where === 'up' && isBare(beat) && !beat.from;
    return isAimless && isThing(stop) && isA(stop, 'furniture') && { to: stop.id, where: 'onto' };
  },

  'a beast that settles lies down': (beat, { doer }) =>
    beat.does === 'settle' && isBare(beat) && doer?.thing.plan === 'quadruped' && { does: 'lie down' },

  'whoever gets out of bed is lying in it': (beat, context) => {
    const { doer, start, later } = context;
    const own = [beat, ...later].filter(({ who }) => who === beat.who);
    const leaving = own.find((each) => !isBare(each) || each.from !== undefined || gaitIn(each));
    const bed = actorCalled(leaving?.from, context);
    const isBed = bed && isA(bed, 'furniture') && bed.thing.sockets?.inside && bed.thing.sockets.seat;
    if (isBed && !leaving!.what && doer && isLiving(doer) && isNew(doer.id, context))
      start.push({ who: doer.id!, is: 'asleep', what: bed.id });
    return false;
  },

  'whoever climbs, steps or jumps down has something to do it from': (beat, context) => {
    const { doer, start, setting, need } = context;
    const gait = gaitIn(beat);
    const comesDown =
      (isOneOf(gait, ['climb', 'jump']) || beat.does === 'step') &&
      isOneOf(beat.where, ['down', 'off']) &&
      !beat.from &&
      !beat.what;
    if (
      !comesDown ||
      !doer ||
      !(isLiving(doer) || isCartoon(doer)) ||
      flies(doer) ||
      setting.endsWith('water') ||
      !isNew(doer.id, context)
    )
      return false;
    const from = need(gait !== 'climb' ? 'crate' : isA(doer, 'person') ? 'ladder' : 'fence post');
    start.push({ who: doer.id!, is: 'on', what: from });
    return { from };
  },

  'one that falls from its feet starts on them': (beat, context) => {
    const { doer, to, start } = context;
    if (gaitIn(beat) !== 'fall' || !doer || !isLiving(doer) || !to || beat.from) return false;
    if (isNew(doer.id, context)) start.push({ who: doer.id!, is: 'left' });
    if (!isOneOf(beat.does, ['slip', 'trip', 'stumble']) || beat.where === 'into') return false;
    return to.thing.metres < SMALL_METRES
      ? { where: 'over' }
      : beat.where === 'onto' && !affords(to.thing, 'liquid') && { to: undefined, where: undefined };
  },

  'a small one that later goes along a table is up there from the start': (beat, context) => {
    const { doer, later, start } = context;
    const trip = [beat, ...later].find((each) => each.who === beat.who && gaitIn(each));
    const table = trip?.where === 'across' ? actorCalled(trip.to, context) : undefined;
    if (
      trip !== beat &&
      table &&
      isTable(table.thing) &&
      doer &&
      doer.thing.metres < 1 &&
      isNew(doer.id, context)
    )
      start.push({ who: doer.id!, is: 'on', what: table.id });
    return false;
  },
  'to go back is to go where one came from': (beat, context) => {
    const exit = context.earlier.findLast(({ who, from }) => who === beat.who && from);
    const returns = gaitIn(beat) && (whereOf(beat) === 'back' || beat.does === 'retreat') && isBare(beat);
    return (
      returns &&
      exit && {
        does: verbOf(beat).family ? 'go' : beat.does,
        to: exit.from,
        where: whereOf(exit) === 'out of' ? 'into' : 'onto',
      }
    );
  },
  'a hill is come down on the sled, and not onto it': (beat, context) => {
    const { doer, to, start } = context;
    const isRidden = to?.thing.riderAction !== undefined && !isA(to, 'furniture');
    if (!doer || !isRidden || beat.where !== 'onto' || !actorCalled(beat.from, context)?.thing.way)
      return false;
    if (isNew(to.id, context))
      start.push({ who: to.id!, is: 'on', what: beat.from }, { who: doer.id!, is: 'riding', what: to.id });
    return { does: 'ride', what: to.id, to: undefined, where: 'down' };
  },
  'whoever sits down indoors has a chair': (beat, context) => {
    const { doer, actors, setting, need } = context;
    const hasSeat = actors.some((actor) => isA(actor, 'furniture') && actor.thing.sockets?.seat);
    const sits = beat.does === 'sit down' && isBare(beat) && !beat.where && doersOf(beat).length === 1;
    return (
      sits &&
      doer?.count === 1 &&
      isA(doer, 'person') &&
      setting === 'indoor' &&
      !hasSeat && { to: need('chair') }
    );
  },
  'what one deals with while up on a table is up there too': (beat, context) => {
    const { verb, start } = context;
    const other = context.what ?? context.to;
    const isThere =
      verb.kind !== 'go' || isOneOf(whereOf(beat), [undefined, 'to', 'round', 'past', 'beside', 'behind']);
    const perch = isThere && !beat.from && isSmall(other) && isNew(other.id, context) && perchOf(context);
    if (perch && !isOneOf(gaitIn(beat), ['jump', 'fly', 'fall']))
      start.push({ who: other.id!, is: 'on', what: perch });
    return false;
  },

  'a stool or a ladder stands by what is reached from it': (beat, context) => {
    const { later, start } = context;
    const step = context.to ?? context.what;
    const next = later.find(({ who }) => who === beat.who);
    const goal = next && !gaitIn(next) ? actorCalled(next.from ?? next.to ?? next.what, context) : undefined;
    const isClimbed = gaitIn(beat) !== undefined || beat.does === 'stand';
    if (
      !isClimbed ||
      whereOf(beat) !== 'onto' ||
      !isThing(step) ||
      !isThing(goal) ||
      goal.thing.metres < SMALL_METRES
    )
      return false;
    if (goal !== step && !affords(step.thing, 'rooted') && isNew(step.id, context) && isNew(goal.id, context))
      start.push({ who: step.id!, is: 'left', what: goal.id }, { who: doersOf(beat)[0]!, is: 'left' });
    return false;
  },

  'two who go together go the same way, side by side': (beat, context) => {
    const [first, ...others] = doersOf(beat);
    const { start, earlier, later, setting } = context;
    const isAimless =
      gaitIn(beat) &&
      gaitIn(beat) !== 'jump' &&
      isBare(beat) &&
      !beat.from &&
      isOneOf(beat.where, [undefined, 'across']);
    if (
      !isAimless ||
      others.length !== 1 ||
      earlier.length > 0 ||
      later.length === 0 ||
      setting === 'water' ||
      !doersOf(beat).every((id) => isNew(id, context))
    )
      return false;
    start.push({ who: first!, is: 'left' }, { who: others[0]!, is: 'behind', what: first });
    return { where: 'right' };
  },

  'to get in front of another that is going is to pass it': (beat, { doer, to }) =>
    gaitIn(beat) &&
    beat.where === 'front' &&
    doer &&
    to &&
    isA(doer, 'vehicle') &&
    isA(to, 'vehicle') && { where: 'past' },

  'to be in front of somebody, or of a mirror, is to face them': (beat, { doer, to }) =>
    beat.where === 'front' &&
    doer &&
    isLiving(doer) &&
    to &&
    (isA(to, 'person') || affords(to.thing, 'reflects')) && { where: 'to' },

  'a wheel or a treadmill is run in on the spot': (beat, context) => {
    const { doer, start } = context;
    const last = lastOwn(context);
    const boarded = isOneOf(last?.where, ['into', 'onto']) ? last!.to : undefined;
    const mill = actorCalled(beat.to ?? boarded ?? start.find(({ who }) => who === doer?.id)?.what, context);
    const runs =
      isOneOf(gaitIn(beat), ['run', 'walk']) && isOneOf(whereOf(beat), [undefined, 'onto', 'into']);
    return (
      runs &&
      mill &&
      affords(mill.thing, 'trodden') &&
      ((beat.to ?? boarded) !== undefined || !last || last.family === 'stunts') && {
        family: 'stunts',
      }
    );
  },

  'a hill is reached at its top': (beat, { to }) =>
    beat.does === 'reach' && to?.thing.way && !affords(to.thing, 'liquid') && { where: 'onto' },

  'a skater has something to skate on': (beat, context) => {
    const { doer, start, world, actors, need } = context;
    if (
      !isOneOf(beat.does, ['skate', 'ice skate']) ||
      doer?.thing.plan !== 'biped' ||
      doer.count > 1 ||
      isSettled(context)
    )
      return false;
    const isOnIce =
      beat.does === 'ice skate' || world === 'snow' || actors.some(({ name }) => name === 'ice rink');
    if (!isOnIce && isNew(doer.id, context))
      start.push({ who: doer.id!, is: 'riding', what: need('skateboard') });
    return false;
  },

  'whoever reaches up stays on the ground': (beat, { doer }) =>
    beat.does === 'reach' &&
    beat.where === 'up' &&
    isBare(beat) &&
    doer &&
    isLiving(doer) && { does: 'reach up', where: undefined },

  'what lifts its own rider rises': (beat, context) => {
    const { verb, doer, what, start, earlier } = context;
    const isAboard =
      earlier.some(({ who, to }) => who === what?.id && to === doer?.id) ||
      start.some(({ who, what: host }) => who === what?.id && host === doer?.id);
    const bears = verb.kind === 'take' || (verb.kind === 'shift' && verb.by === 'lift');
    return (
      bears &&
      isThing(doer) &&
      what &&
      isAboard && {
        does: doer.thing.plan === 'wheeled' ? 'go' : 'fly',
        what: undefined,
        where: beat.where ?? (beat.to ? undefined : 'up'),
      }
    );
  },

  'a watch is checked on the wrist': (beat, { doer, start, need }) => {
    if (beat.does !== 'check its watch' || !doer) return false;
    const watch = need('wristwatch');
    start.push({ who: watch, is: 'unseen' });
    return { with: watch };
  },

  'a back is scratched on what it has been backed up to': (beat, context) =>
    beat.does === 'scratch its back' &&
    isBare(beat) && { to: context.earlier.findLast(({ who, to }) => who === beat.who && to)?.to },

  'one that has reared drops back to its feet': (beat, context) =>
    isOneOf(gaitIn(beat), ['fall', 'any']) &&
    beat.where === 'down' &&
    isBare(beat) &&
    context.earlier.findLast((each) => each.who === beat.who && (each.does === 'rear' || gaitIn(each)))
      ?.does === 'rear' && {
      does: 'drop to all fours',
      where: undefined,
    },

  'one that is on its back turns over onto its feet': (beat, { earlier }) =>
    isOneOf(beat.does, ['flip', 'turn over', 'roll over']) &&
    isBare(beat) &&
    isOneOf(beat.where, [undefined, 'over', 'back']) &&
    earlier.some((each) => each.who === beat.who && each.does.endsWith('on its back')) && {
      does: 'right itself',
      where: undefined,
    },

  'eyes blink, where a lamp flashes': (beat, { doer }) =>
    beat.does === 'blink' && doer?.thing.bones?.eyeL && { family: 'antics' },

  'a chimney is the house’s': (beat, { actors, earlier }) =>
    beat.does === 'go down the chimney' && {
      to:
        earlier
          .flatMap(idsIn)
          .findLast((id) => actors.some((actor) => actor.id === id && isA(actor, 'building'))) ??
        beat.to ??
        beat.what ??
        beat.with,
      what: undefined,
      with: undefined,
    },
};

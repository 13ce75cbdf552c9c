import { affords } from '../../../library/affordances.ts';
import { doersOf, idsIn, type Beat } from '../../../script/script.ts';
import { Y } from '../../block/group.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isA, isLiving, type Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { actorCalled, isNew, whereOf, type Context, type Rule } from './rule.ts';

/** Anything longer is no small thing, to be found on a shelf or in a drawer. */
const SMALL_METRES = 0.9;

const SWINGING_SECONDS = 3;

const LINES = ['rope', 'thread'];

const isSmall = (actor?: Actor): boolean => actor !== undefined && actor.thing.metres < SMALL_METRES;

const isTrip = (beat: Beat): boolean => isOneOf(verbOf(beat).kind, ['go', 'ride', 'chase']);

/** Whose place a beat changes: a rider's mount, what is sent or pushed, or else the doer. */
function moversOf(beat: Beat): string[] {
  const isOther = isOneOf(verbOf(beat).kind, ['ride', 'send', 'shift']);
  return isOther && beat.what ? [beat.what] : beat.who ? doersOf(beat) : beat.what ? [beat.what] : [];
}

/** What a body stands on, if it starts as a rider: its skis, and not itself. */
const bearerOf = (who: string, { start }: Context): string =>
  start.find((given) => given.who === who && given.is === 'riding')?.what ?? who;

/** The last lifeless thing that was gone to, worked on or seen to act. */
function lastDealtWith(context: Context, except?: string): Actor | undefined {
  const ids = context.earlier.flatMap(({ who, what, to }) => [...doersOf({ who, does: '' }), what, to]);
  return ids
    .map((id) => actorCalled(id, context))
    .findLast((actor) => actor !== undefined && actor.id !== except && !isLiving(actor));
}

/** Keeps a member out of sight in another, until it comes out. */
function hideIn({ start }: Context, who: string, what: string): void {
  start.push({ who, is: 'in', what }, { who, is: 'unseen' });
}

/** Where things must be when the scene opens, going by what happens later. */
export const STARTS: Record<string, Rule> = {
  'whoever hangs, swings, or comes down a thread, is on a line': (beat, context) => {
    const { verb, doer, start, need } = context;
    const own = start.find(({ who, is }) => who === doer?.id && is === 'on')?.what;
    const rope = [beat.to, beat.from, beat.with, own].find((id) =>
      isOneOf(actorCalled(id, context)?.name, LINES),
    );
    const isOnALine =
      verb.kind === 'go' &&
      (verb.dangles !== undefined || (rope !== undefined && [beat.where, verb.where].includes('down')));
    if (!isOnALine || !doer || doer.count > 1) return false;
    const frame = context.actors.find(({ thing }) => thing.sockets?.seat?.bone === 'seat');
    if (frame) {
      // A swing has a seat of its own, which never stops.
      const given = start.findIndex(({ who, what }) => who === doer.id && what === frame.id);
      if (given >= 0) start[given] = { who: doer.id!, is: 'riding', what: frame.id };
      return { does: 'sit', to: frame.id, where: 'onto', seconds: beat.seconds ?? SWINGING_SECONDS };
    }
    // A coil or a reel cannot be hung from, so the line plays its part.
    if (rope) start.push({ who: rope, is: 'unseen' });
    start.push({ who: doer.id!, is: 'dangling', what: need('hanging line') });
    return { to: undefined, from: undefined, with: undefined, where: verb.where ?? beat.where };
  },

  'whoever leaves a perch, and has not been anywhere yet, is on it': (beat, context) => {
    const { verb, earlier, start } = context;
    const leaves = isOneOf(whereOf(beat), [undefined, 'off', 'down']);
    if (!beat.from || !leaves || !(isTrip(beat) || (verb.kind === 'send' && !beat.what))) return false;
    const isPerch = beat.where !== undefined || (verb.kind === 'go' && isOneOf(verb.gait, ['fly', 'fall']));
    for (const who of isPerch ? moversOf(beat).map((id) => bearerOf(id, context)) : []) {
      const hasMoved = earlier.some(
        (each) => idsIn(each).includes(who) && (isTrip(each) || idsIn(each).length > 1),
      );
      if (!hasMoved && !start.some((given) => given.who === who))
        start.push({ who, is: 'on', what: beat.from });
    }
    return false;
  },

  'whoever is not up the hill yet goes over it': (beat, context) => {
    const { earlier, start } = context;
    const land = actorCalled(beat.from, context);
    const isUp = start.some(({ what }) => what === beat.from) || earlier.some(({ to }) => to === beat.from);
    return (
      land?.thing.way &&
      beat.where === 'down' &&
      !isUp &&
      !beat.to && { from: undefined, to: land.id, where: 'over' }
    );
  },

  'one starts on the near side of a chasm': (beat, context) => {
    const { to, start } = context;
    for (const who of to?.thing.way?.[0]?.[0]?.[Y] ? moversOf(beat) : [])
      if (isNew(who, context)) start.push({ who: bearerOf(who, context), is: 'on', what: to!.id });
    return false;
  },

  'a small thing that goes along a table is on it': (beat, context) => {
    const { to, earlier, start } = context;
    const [who] = moversOf(beat);
    const isAlong = beat.where === 'across' && to && isA(to, 'furniture') && to.thing.sockets?.top;
    if (!isAlong || !isSmall(actorCalled(who, context))) return false;
    const hasMoved = earlier.some((each) => moversOf(each).includes(who!) && isTrip(each));
    if (!hasMoved && !start.some((given) => given.who === who))
      start.push({ who: who!, is: 'on', what: to.id });
    return false;
  },

  'what one deals with up on something, or inside it, is there': (beat, context) => {
    const { verb, earlier, start } = context;
    const trip = earlier.findLast(
      (each) => each.who === beat.who && (isTrip(each) || verbOf(each).where === 'to'),
    );
    const host = actorCalled(trip?.to ?? trip?.what, context);
    const id = verb.kind === 'go' ? (beat.with ?? (whereOf(beat) ? undefined : beat.to)) : beat.what;
    if (!host || isLiving(host) || beat.from || !isSmall(actorCalled(id, context)) || !isNew(id, context))
      return false;
    const isFoundThere =
      verb.kind === 'take' &&
      isOneOf(whereOf(trip!), [undefined, 'to']) &&
      whereOf(beat) !== 'out of' &&
      isA(host, 'furniture') &&
      host.thing.sockets?.top;
    const isOnTop = whereOf(trip!) === 'onto' || (trip!.where === 'across' && isA(host, 'furniture'));
    if (isOnTop || isFoundThere) start.push({ who: id!, is: 'on', what: host.id });
    else if (whereOf(trip!) === 'into' && !affords(host.thing, 'liquid')) hideIn(context, id!, host.id!);
    return false;
  },

  'what comes out, or is taken out, was hidden in what was last dealt with': (beat, context) => {
    const { verb } = context;
    const [who] = verb.kind === 'take' ? [beat.what] : moversOf(beat);
    const where = whereOf(beat);
    const mover = actorCalled(who, context);
    const rises = where === 'up' && mover && (beat.from !== undefined || !isLiving(mover));
    if (
      !who ||
      !isNew(who, context) ||
      (where !== 'out of' && !rises) ||
      !isOneOf(verb.kind, ['go', 'take', 'send'])
    )
      return false;
    if (verb.kind === 'send' && beat.what && beat.who) return false;
    const source = actorCalled(beat.from, context) ?? (beat.to ? undefined : lastDealtWith(context, who));
    const isOpen = source && (affords(source.thing, 'liquid') || (verb.kind === 'go' && verb.peeks));
    if (!source || isOpen || (rises && !beat.from && !source.thing.sockets?.inside)) return false;
    // What is in a fishbowl or a cage is there to be seen.
    const isUncovered =
      source.thing.sockets?.inside &&
      !source.thing.motions?.open &&
      !affords(source.thing, 'sunken') &&
      isSmall(source);
    if (!rises && (affords(source.thing, 'see-through') || (isUncovered && context.earlier.length === 0)))
      return { from: source.id };
    hideIn(context, who, source.id!);
    return { from: source.id };
  },

  'what is found after opening something was in it': (beat, context) => {
    const { verb, what, earlier } = context;
    const last = earlier.at(-1);
    const container = last && verbOf(last).kind === 'switch' ? actorCalled(last.what, context) : undefined;
    if (
      !verb.reveals ||
      verb.kind !== 'act' ||
      !what ||
      !container?.thing.sockets?.inside ||
      !isNew(what.id, context)
    )
      return false;
    hideIn(context, what.id!, container.id!);
    return { does: 'take out', from: container.id, feels: beat.feels ?? verb.feels };
  },

  'what grows late in a story comes up where the work was done': (beat, context) => {
    const { verb, doer, earlier, start } = context;
    const grows =
      verb.kind === 'change' && isOneOf(verb.by, ['grow', 'become']) && !beat.what && !beat.becomes;
    if (!grows || !doer || earlier.length === 0 || earlier.flatMap(idsIn).includes(doer.id!)) return false;
    const bed =
      beat.from ?? earlier.findLast((each) => whereOf(each) === 'into' && verbOf(each).kind === 'put')?.to;
    if (bed && isNew(doer.id, context)) start.push({ who: doer.id!, is: 'on', what: bed });
    start.push({ who: doer.id!, is: 'unseen' });
    return { from: undefined };
  },

  'a dish that is first named after the cooking is in the pan': (beat, context) => {
    const { verb, what, earlier } = context;
    const last = earlier.at(-1);
    const pan =
      last &&
      (verbOf(last).vessel ? last.what : verbOf(last).kind === 'emit' && whereOf(last) === 'into' && last.to);
    if (
      pan &&
      what &&
      isA(what, 'food') &&
      isOneOf(verb.kind, ['take', 'shift']) &&
      !beat.from &&
      isNew(what.id, context)
    )
      hideIn(context, what.id!, pan);
    return false;
  },

  'what falls late in a story falls from what was dealt with, or from where it is next taken': (
    beat,
    context,
  ) => {
    const { verb, doer, later, start } = context;
    if (
      verb.kind !== 'go' ||
      verb.gait !== 'fall' ||
      beat.from ||
      !isSmall(doer) ||
      isLiving(doer!) ||
      !isNew(doer!.id, context)
    )
      return false;
    const source =
      actorCalled(later.find(({ what }) => what === doer!.id)?.from, context) ??
      lastDealtWith(context, doer!.id);
    if (
      !source?.thing.sockets?.inside &&
      !(source && isA(source, 'furniture', 'object', 'plant') && source.thing.metres > 1)
    )
      return false;
    if (isA(source, 'plant') || source.thing.sockets?.top)
      start.push({ who: doer!.id!, is: 'on', what: source.id });
    else hideIn(context, doer!.id!, source.id!);
    return { from: source.id };
  },

  'a small thing that is first fiddled with is in hand already': (beat, context) => {
    const { verb, doer, what, earlier, start, setting } = context;
    const isFiddled =
      (verb.kind === 'use' && verb.motion === 'work') ||
      (verb.kind === 'shift' &&
        (verb.by === 'shake' || (beat.does === 'raise' && what?.thing.sockets?.grip !== undefined)));
    const isHandy =
      what &&
      !isLiving(what) &&
      what.thing.metres < (verb.kind === 'use' ? 0.3 : 2) &&
      !affords(what.thing, 'rooted');
    if (
      isFiddled &&
      isHandy &&
      !beat.from &&
      setting !== 'indoor' &&
      earlier.length === 0 &&
      doer?.thing.plan === 'biped' &&
      isNew(what.id, context)
    )
      start.push({ who: doer.id!, is: 'holding', what: what.id });
    return false;
  },

  'what is dropped starts above where it lands': (beat, context) => {
    const { verb, to, start } = context;
    const [who] = moversOf(beat);
    const falls =
      (verb.kind === 'go' && isOneOf(verb.gait, ['fall', 'land'])) ||
      (verb.kind === 'send' && verb.by === 'drop' && !(beat.who && beat.what));
    const mover = actorCalled(who, context);
    if (
      falls &&
      to &&
      !beat.from &&
      mover &&
      (isSmall(mover) || isLiving(to)) &&
      !isLiving(mover) &&
      isNew(who, context)
    )
      start.push({ who: who!, is: 'aloft', what: to.id });
    return false;
  },

  'a thing with a handle is in hand when it is opened, lit or aimed': (beat, context) => {
    const { verb, doer, what, earlier, start } = context;
    const isAimed = verb.kind === 'act' && verb.motion === 'point' && beat.to !== undefined;
    const isInHand =
      (verb.kind === 'switch' &&
        verb.state !== 'off' &&
        what?.count === 1 &&
        what.thing.sockets?.grip &&
        !what.thing.sockets.inside) ||
      isAimed;
    if (!isInHand || !what || doer?.thing.plan !== 'biped' || what.thing.metres > 1.5) return false;
    if (earlier.length === 0 && isNew(what.id, context))
      start.push({ who: doer.id!, is: 'holding', what: what.id });
    return isAimed && { what: undefined, with: what.id };
  },

  'several things that lean or collapse together are a stack': (beat, context) => {
    const { verb, start } = context;
    const pile = actorCalled(moversOf(beat)[0], context);
    const gives =
      (verb.kind === 'shift' && (verb.by === 'tilt' || beat.does === 'wobble')) ||
      (verb.kind === 'strike' && verb.reflexive && verb.leaves === 'break' && !(beat.who && beat.what));
    const stack = verb.kind === 'put' && whereOf(beat) === 'onto' ? context.to : undefined;
    if (stack && stack.count > 2 && stack.name === context.what?.name && isNew(stack.id, context))
      start.push({ who: stack.id!, is: 'stacked' });
    if (gives && pile && pile.count > 2 && isSmall(pile) && !isLiving(pile) && isNew(pile.id, context))
      start.push({ who: pile.id!, is: 'stacked' });
    return false;
  },
};

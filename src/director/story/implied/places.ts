import { affords } from '../../../library/affordances.ts';
import { doersOf, idsIn } from '../../../script/script.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isA, isLiving } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { hasInlet } from '../shore.ts';
import { isTable } from '../tables.ts';
import { isBare, isSettled, type Rule } from './rule.ts';

/** Where a beat leads, and where it starts from. */
export const PLACES: Record<string, Rule> = {
  'terrain is crossed, unless the beat says how else it is gone over': (beat, { verb, to }) =>
    verb.kind !== 'pose' && to?.thing.way && !beat.where && !verb.where && { where: 'across' },

  'a ramp is left by going up it at speed': (beat, context) => {
    const { verb, actors } = context;
    const from = actors.find(({ id }) => id === beat.from);
    const isRamp = from?.thing.way && affords(from.thing, 'stepped');
    return (
      isRamp &&
      verb.kind !== 'send' &&
      beat.where === 'off' && { from: undefined, to: from.id, where: 'over' }
    );
  },

  'a blow or a breath is aimed at what is then struck, or at what was last gone to': (
    beat,
    { verb, doer, earlier, later },
  ) => {
    const isAimed =
      (verb.kind === 'strike' && !verb.reflexive) ||
      verb.kind === 'touch' ||
      (verb.kind === 'emit' && verb.stuff === 'air');
    const blow = later.slice(0, 2).find((each) => each.who === beat.who && verbOf(each).kind === 'strike');
    const to = blow?.what ?? earlier.at(-1)?.to;
    return isAimed && isBare(beat) && to !== doer?.id && { to };
  },

  'whoever sits at a piano plays the piano': (beat, { verb, doer, start }) =>
    verb.kind === 'use' &&
    isOneOf(verb.motion, ['play', 'work']) &&
    isBare(beat) && { to: start.find(({ who, is }) => who === doer?.id && is === 'facing')?.what },

  'one sits on the seat that is there': (beat, context) => {
    const { verb, doer, actors } = context;
    const sits =
      verb.kind === 'pose' && verb.posture === 'sit' && !verb.rises && isBare(beat) && !isSettled(context);
    const seat = actors.find((actor) => isA(actor, 'furniture') && actor.thing.sockets?.seat);
    return sits && doer?.thing.plan === 'biped' && { to: seat?.id };
  },

  'a bird that flies to a tree perches in it': (beat, { verb, doer, to, later }) =>
    later[0]?.what !== beat.to &&
    verb.kind === 'go' &&
    verb.gait === 'fly' &&
    doer?.thing.plan === 'bird' &&
    isOneOf(beat.where, [undefined, 'to']) &&
    to &&
    !isLiving(to) &&
    (to.thing.sockets?.top ?? to.thing.sockets?.inside) && { where: 'onto' },

  'and a seat is drawn up to what one sits at': (beat, { verb, doer, start, actors }) => {
    const what = start.find(({ who, is }) => who === doer?.id && is === 'facing')?.what;
    const isDrawnUp = actors.some((actor) => actor.id === what && !isTable(actor.thing));
    if (verb.kind === 'pose' && beat.to && beat.to !== what && isDrawnUp)
      start.unshift({ who: beat.to, is: 'facing', what });
    return false;
  },

  'what is climbed, hidden in or put into is what was last named, or else what is there': (beat, context) => {
    const { verb, doer, what, earlier, actors, setting } = context;
    const where = beat.where ?? verb.where;
    const mover = verb.kind === 'put' ? what : verb.kind === 'go' && !what ? doer : undefined;
    const isClimb =
      verb.kind === 'go' && (verb.gait === 'climb' || (where === 'onto' && verb.gait !== 'land'));
    const needsHost = isOneOf(where, isClimb ? ['onto', 'up', 'into', 'over'] : ['into', 'under']);
    if (
      !mover ||
      beat.to ||
      !needsHost ||
      verb.goal ||
      (where === 'into' && (setting === 'water' || hasInlet(context.world)) && verb.kind === 'go')
    )
      return false;
    const hosts = actors
      .filter(
        (actor) => (!isLiving(actor) || (where === 'onto' && actor.thing.sockets?.seat)) && actor !== mover,
      )
      .filter(
        (actor) =>
          actor.thing.metres > mover.thing.metres ||
          (earlier.at(-1)?.what === actor.id && actor.thing.sockets?.inside),
      )
      .map(({ id }) => id);
    return { to: earlier.flatMap(idsIn).findLast((id) => hosts.includes(id)) ?? hosts[0] };
  },

  'one flees from whoever acted last, or else from what one had to do with': (beat, { verb, earlier }) => {
    const flees = beat.where === 'away' || (verb.kind === 'chase' && verb.flees);
    const isSent = verb.kind === 'send' && !verb.reflexive;
    if (!flees || isSent || !isBare(beat) || beat.from) return false;
    const met = earlier.filter((each) => isOneOf(verbOf(each).kind, ['strike', 'act', 'touch', 'emit']));
    const others = [...met.flatMap(idsIn), ...earlier.flatMap(doersOf)].filter(
      (id) => !doersOf(beat).includes(id),
    );
    return { where: 'away', to: others.at(-1) };
  },

  'fruit is picked from the tree': (beat, { verb, what, actors }) =>
    isOneOf(verb.kind, ['take', 'consume']) &&
    beat.does !== 'pick up' &&
    !beat.from &&
    what &&
    isA(what, 'food') && {
      from: actors.find(
        (actor) => isA(actor, 'plant') && actor.thing.sockets?.inside && affords(actor.thing, 'rooted'),
      )?.id,
    },

  'what is cleared has things on it': (beat, { verb, what, need }) =>
    verb.kind === 'take' &&
    verb.others !== undefined &&
    what?.thing.sockets?.top &&
    isA(what, 'furniture') && { what: need(verb.object!, verb.others), from: what.id },

  'a horse is hitched in front of its cart': (_, { verb, doer, what, earlier, start }) => {
    const tows =
      verb.kind === 'shift' && verb.by === 'pull' && doer?.thing.plan !== 'biped' && earlier.length === 0;
    if (tows && doer && what && !start.some(({ who }) => who === what.id || who === doer.id))
      start.push({ who: what.id!, is: 'left' }, { who: doer.id!, is: 'right', what: what.id });
    return false;
  },

  'one looks at what one has been busy with': (beat, { verb, doer, earlier }) =>
    verb.kind === 'act' &&
    verb.motion === 'idle' &&
    !verb.feels &&
    !verb.where &&
    isBare(beat) && { to: earlier.findLast(({ what }) => what && what !== doer?.id)?.what },

  'what is done while sitting or holding something starts so': (beat, { verb, previous, earlier, start }) => {
    const [first] = doersOf(beat);
    if (
      !beat.together ||
      !beat.ongoing ||
      earlier.length > 1 ||
      !previous ||
      !doersOf(previous).includes(first!)
    )
      return false;
    if (verb.kind === 'pose' && beat.to)
      start.push(...doersOf(beat).map((who) => ({ who, is: 'on' as const, what: beat.to })));
    if (verb.kind !== 'take' || !verb.lasts || !beat.what) return false;
    start.push({ who: first!, is: 'holding', what: beat.what });
    return { who: first };
  },

  'a nail is hammered where it stands, on the plank': (_, { verb, what, to, earlier, start }) => {
    const isFixed =
      verb.kind === 'use' &&
      verb.motion === 'pound' &&
      what &&
      to &&
      !isLiving(to) &&
      !earlier.flatMap(idsIn).includes(what.id!);
    if (isFixed) start.push({ who: what.id!, is: 'on', what: to.id });
    return isFixed && { to: undefined, where: undefined };
  },

  'what one goes somewhere with is carried': (beat, { verb, doer, actors, earlier, start }) => {
    const tool = actors.find(({ id }) => id === beat.with);
    if (verb.kind === 'go' && doer && tool && isA(tool, 'object', 'food') && earlier.length === 0)
      start.push({ who: doer.id!, is: 'holding', what: tool.id });
    return false;
  },

  'whoever gets up has been sitting': (beat, context) => {
    const { verb, doer, earlier, start, need } = context;
    const rises = verb.kind === 'pose' && verb.rises === 'from sitting' && !beat.from;
    const hasMoved = earlier.some((each) => each.who === beat.who && verbOf(each).kind === 'go');
    if (rises && !hasMoved && doer && isA(doer, 'person') && !isSettled(context))
      start.push({ who: doer.id!, is: 'on', what: need('chair') });
    return false;
  },
};

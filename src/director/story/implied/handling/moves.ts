import { affords } from '../../../../library/affordances.ts';
import { POURINGS } from '../../../../library/pourings.ts';
import { doersOf, idsIn } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { isTable } from '../../tables.ts';
import { actorCalled, isBare, isNew, isThing, whereOf, type Rule } from '../rule.ts';
import {
  by,
  hasHands,
  isAgent,
  isCalled,
  isDone,
  isHollow,
  isLoose,
  keepToHand,
  vesselOf,
} from './traits.ts';

/** Where a handled thing really goes, and who takes it there. */
export const MOVES: Record<string, Rule> = {
  'what is poured into something is poured by somebody': (beat, context) => {
    const { verb, what, to, actors, later, earlier, need } = context;
    const person = actors.find((actor) => isA(actor, 'person'))?.id;
    const isAttended =
      person !== undefined ||
      [...earlier, ...later].some((each) => isOneOf(verbOf(each).kind, ['use', 'take', 'put']));
    const isHandwork =
      (verb.kind === 'emit' && verb.by === 'pour') || (isAttended && isDone(beat, 'drop dump tip tilt'));
    return (
      !beat.who &&
      !beat.family &&
      isLoose(what) &&
      isThing(to) &&
      isHandwork && { who: person ?? need('person') }
    );
  },

  'a small thing that is pushed, dropped or tipped into another is put there': (beat, { doer, what, to }) => {
    const isSet = isDone(beat, 'push shove nudge press drop dump tip tilt lean empty');
    if (!isSet || !hasHands(doer) || !isLoose(what, 0.7) || !isThing(to) || affords(to.thing, 'liquid'))
      return false;
    if (!isOneOf(beat.where, ['into', 'onto']) || isCalled(what, 'rubber_stamp')) return false;
    const isPoured = isDone(beat, 'dump tip tilt empty') && (isHollow(what) || what.thing.sockets?.spout);
    return { does: isPoured ? 'pour' : 'put' };
  },

  'and one that is pulled or lifted from another is taken': (beat, context) => {
    const { verb, doer, what, earlier } = context;
    const isDrawn =
      (verb.kind === 'shift' && isOneOf(verb.by, ['pull', 'lift'])) ||
      (verb.kind === 'wear' && verb.off && !what?.thing.wornOn);
    const wasSet = earlier.some(
      (each) => isOneOf(what?.id, [each.what, each.with]) && (each.to ?? each.with),
    );
    const comesAway = beat.from ?? (isOneOf(beat.where, ['away', 'off', 'out of', 'up']) && wasSet);
    if (!isDrawn || !isAgent(doer) || !isLoose(what, 1.4) || !(comesAway || verb.kind === 'wear'))
      return false;
    return { does: 'take', where: beat.to || beat.where === 'out of' ? beat.where : undefined };
  },

  'what is taken from a cupboard, or hung in one, is inside it': (beat, context) => {
    const { verb } = context;
    const store = actorCalled(
      verb.kind === 'take' ? beat.from : verb.kind === 'put' ? beat.to : undefined,
      context,
    );
    const hasDoor =
      store &&
      isHollow(store) &&
      store.thing.motions?.open &&
      store.thing.metres > 0.9 &&
      !store.thing.motions.on;
    return hasDoor && !beat.where && { where: verb.kind === 'take' ? 'out of' : 'into' };
  },

  'a vessel is filled with solid things by putting them in': (beat, context) => {
    const load = actorCalled(beat.with, context);
    const isSolid =
      isLoose(load) &&
      !isHollow(load) &&
      !load.thing.sockets?.spout &&
      !affords(load.thing, 'drinkable') &&
      !POURINGS.has(load.name);
    return (
      isDone(beat, 'fill refill') &&
      isSolid &&
      beat.what !== undefined && { does: 'put', what: load.id, to: beat.what, with: undefined, where: 'into' }
    );
  },

  'and what is added to its contents goes into it': (beat, context) => {
    const vessel = isHollow(context.to) ? undefined : vesselOf(beat.to, context);
    return (
      isDone(beat, 'add pour insert') &&
      isLoose(vessel) &&
      vessel.id !== beat.what && { to: vessel.id, where: 'into' }
    );
  },

  'a tool that is first wanted late comes to hand': (beat, context) => {
    const tool = actorCalled(beat.with, context);
    const isWielded =
      isOneOf(context.verb.kind, ['use', 'strike', 'take', 'emit', 'touch']) && isAgent(context.doer);
    if (
      isWielded &&
      isLoose(tool, 1.5) &&
      (tool.thing.sockets?.grip ?? !isHollow(tool)) &&
      !(isHollow(tool) && context.verb.kind !== 'emit')
    )
      keepToHand(tool.id, context);
    return false;
  },

  'and what is put somewhere late lies ready before it': (beat, context) => {
    const { verb, doer, what, to, earlier, start } = context;
    const isThere = earlier.some((each) => each.who === beat.who && idsIn(each).includes(beat.to!));
    const isLarge = isThing(to) && to.thing.metres > 0.7 && !isTable(to.thing);
    if (
      verb.kind === 'put' &&
      isAgent(doer) &&
      isThere &&
      isLarge &&
      isLoose(what, 2) &&
      !beat.from &&
      isNew(what.id, context)
    )
      start.push({ who: what.id!, is: 'left', what: doer.id });
    return false;
  },

  'what is taken off something later is on it from the start': (beat, context) => {
    const { what, later, start } = context;
    if (!isLoose(what, 2) || beat.to || beat.from || !isNew(what.id, context)) return false;
    const moved = later.find((each) => (each.what ?? each.who) === what.id && (each.to ?? each.from));
    if (moved?.from && isThing(actorCalled(moved.from, context)) && moved.where !== 'out of')
      start.push({ who: what.id!, is: 'on', what: moved.from });
    return false;
  },

  'what is put back goes where it came from': (beat, context) => {
    const { what, earlier, start, actors, need } = context;
    if (!what || beat.to || beat.part || beat.with || beat.where === 'down') return false;
    const taking = earlier.findLast((each) => each.what === what.id && each.from);
    const given = start.find(({ who, is }) => who === what.id && isOneOf(is, ['on', 'in']));
    const home = actorCalled(taking?.from ?? given?.what, context);
    if (isThing(home) && isDone(beat, 'put put_back put_away replace place hang hang_up'))
      return {
        to: home.id,
        where: (taking ? whereOf(taking) === 'out of' : given!.is === 'in') ? 'into' : 'onto',
      };
    if (isDone(beat, 'hang hang_up') && isLoose(what, 1.4))
      return { to: need(isA(what, 'clothing') ? 'coat rack' : 'wall') };
    const table = actors.find(({ thing }) => isTable(thing));
    return table && isLoose(what) && isDone(beat, 'put set place lay') && { to: table.id, where: 'onto' };
  },

  'what has gone into a small vessel is shaken, carried or smashed in it': (beat, context) => {
    const vessel = vesselOf(beat.what, context);
    return (
      isDone(beat, 'shake swirl carry smash') &&
      isLoose(vessel, 0.6) &&
      isHollow(vessel) && { what: vessel.id }
    );
  },

  'a drink that has just been mixed is poured from what mixed it': (beat, context) => {
    const { what, earlier, start } = context;
    const filling = earlier.slice(0, -1).findLast((each) => whereOf(each) === 'into');
    const vessel = actorCalled(filling?.to, context);
    if (!isDone(beat, 'pour') || !isCalled(what, 'juice soup cocktail') || !isNew(beat.what, context))
      return false;
    if (!isLoose(vessel) || !beat.to || vessel.id === beat.to) return false;
    start.push({ who: what!.id!, is: 'unseen' });
    return { what: vessel.id };
  },

  'a vessel is open and has room for what first goes into it': (beat, context) => {
    const { verb, to, start, earlier } = context;
    const isFirst = !earlier.some((each) => isOneOf(to?.id, [each.what, each.to, ...doersOf(each)]));
    if (!isLoose(to) || whereOf(beat) !== 'into' || !isFirst || affords(to.thing, 'slotted')) return false;
    const { open, on, empty } = to.thing.motions ?? {};
    if (open && verb.kind !== 'put') start.push({ who: to.id!, is: 'in state', state: 'open' });
    if (on && empty && open) start.push({ who: to.id!, is: 'in state', state: 'empty' });
    return false;
  },

  'a vessel that fills by itself stays upright': (beat, { verb, doer }) =>
    verb.kind === 'emit' &&
    verb.fills &&
    isBare(beat) &&
    isThing(doer) &&
    (doer.thing.motions?.full ?? doer.thing.motions?.empty) && {
      does: 'replenish',
      with: undefined,
      family: undefined,
    },

  'a lever or a button is pressed, and its machine stays where it is': (beat, { doer, what }) =>
    isDone(beat, 'push') &&
    beat.where === 'down' &&
    !beat.to &&
    !beat.from &&
    isAgent(doer) &&
    isThing(what) && { does: 'press', where: undefined },

  'what is taken up with a utensil is on the end of it': (beat, context) =>
    (context.verb.kind === 'take' || isDone(beat, 'lift')) &&
    hasHands(context.doer) &&
    isLoose(context.what, 0.5) &&
    isLoose(actorCalled(beat.with, context), 1.5) &&
    !actorCalled(beat.with, context)!.thing.wornOn &&
    by('scoop'),

  'a nail is set in its place before it is driven home': (beat, { doer, what, to }) =>
    isDone(beat, 'hammer nail screw') && hasHands(doer) && isLoose(what, 0.4) && isThing(to) && by('driveIn'),

  'what is leaned against a thing is taken to it': (beat, { doer, what, to }) =>
    isDone(beat, 'lean') && isAgent(doer) && isLoose(what, 4) && isThing(to) && by('prop'),

  'and so is what is held up to it': (beat, { doer, what, to }) =>
    isDone(beat, 'hold_up lift raise') &&
    isOneOf(beat.where, [undefined, 'to', 'front', 'beside']) &&
    hasHands(doer) &&
    isLoose(what) &&
    isThing(to) &&
    by('holdTo'),

  'what comes out of a box is first seen in it': (beat, context) => {
    const { verb, doer, earlier } = context;
    const box = actorCalled(beat.from ?? earlier.at(-1)?.what, context);
    return (
      verb.kind === 'go' &&
      !verb.peeks &&
      !beat.family &&
      !beat.what &&
      whereOf(beat) === 'out of' &&
      doer &&
      isNew(doer.id, context) &&
      isLoose(box) &&
      by('comeOut')
    );
  },
};

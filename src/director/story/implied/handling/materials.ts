import { affords } from '../../../../library/affordances.ts';
import { idsIn } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA, isLiving } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { CHAIR_METRES } from '../../sizes.ts';
import { isTable } from '../../tables.ts';
import { actorCalled, isBare, whereOf, type Rule } from '../rule.ts';
import { by, isCalled, keepToHand } from './traits.ts';

/** Anything longer is tidied, where anything shorter is tidied away. */
const FURNITURE_METRES = 0.8;

/** What handiwork is done to and with, and what it then really is. */
export const MATERIALS: Record<string, Rule> = {
  'to shoot somebody is to shoot at them': (_, { verb, what }) =>
    verb.kind === 'send' && verb.by === 'shoot' && what && isLiving(what) && { does: 'zap' },

  'a ball is shot at its own goal': (beat, { verb, doer, what, later, actors, start, need }) => {
    const own = start.find(({ who, is }) => who === doer?.id && isOneOf(is, ['with', 'holding']))?.what;
    const ball = what ?? actors.find(({ id }) => id === own);
    const isAimed = beat.to !== undefined || later.some(({ who }) => who === ball?.id);
    if (!verb.scores || beat.family || isAimed || !ball?.thing.goal) return false;
    const isScored = affords(ball.thing, 'bounces');
    return {
      does: verb.kind === 'put' ? 'throw' : beat.does,
      what: ball.id,
      to: need(ball.thing.goal),
      where: isScored ? 'into' : 'to',
    };
  },

  'what was just picked up is the tool': (beat, { verb, previous, actors }) =>
    verb.tool !== undefined &&
    !beat.with &&
    previous &&
    verbOf(previous).kind === 'take' &&
    previous.who === beat.who &&
    previous.what !== beat.what &&
    actors.some((actor) => actor.id === previous.what && isA(actor, 'object')) && { with: previous.what },

  'a person sprays water from a hose': (beat, context) => {
    const { doer, actors, start, setting, need } = context;
    if (
      !isOneOf(beat.does, ['spray', 'hose', 'squirt', 'soak', 'drench']) ||
      beat.with ||
      !doer ||
      !isA(doer, 'person')
    )
      return false;
    const sprayer = actors.find(({ name }) =>
      isOneOf(name, ['hose', 'spray bottle', 'fire extinguisher', 'squeeze bottle']),
    );
    if (sprayer?.id === beat.what) return { what: undefined, with: beat.what };
    const tool = sprayer?.id ?? need(setting === 'indoor' ? 'spray bottle' : 'hose');
    if (!sprayer) start.push({ who: tool, is: 'unseen' });
    return { with: tool };
  },

  'a glass is filled from the bottle that was just in hand': (beat, { verb, earlier, actors }) => {
    const last = earlier.at(-1);
    const source = actors.find(
      ({ id, thing }) => isOneOf(id, [last?.what, last?.from]) && thing.sockets?.spout,
    );
    return (
      verb.kind === 'emit' &&
      verb.fills &&
      !beat.with &&
      source &&
      source.id !== beat.what && { with: source.id }
    );
  },

  'what is stirred in goes into the last vessel': (beat, { verb, earlier }) => {
    const vessel = earlier.findLast((each) => whereOf(each) === 'into')?.to;
    const isAdded = verb.kind === 'use' && verb.motion === 'stir' && beat.where === 'into' && !beat.what;
    return (
      isAdded && vessel !== undefined && vessel !== beat.to && { does: 'pour', what: beat.to, to: vessel }
    );
  },

  'food is roasted by holding it over the fire': (beat, { verb, what, to }) =>
    verb.vessel !== undefined &&
    what &&
    isA(what, 'food') &&
    to?.thing.bones?.flame && { does: 'hold', where: 'over', becomes: { color: 'brown' } },

  'food is cooked in a pan': (beat, { verb, what, earlier, start, need }) => {
    if (!verb.vessel || !what || !(isA(what, 'food') || what.thing.plan === 'fish') || beat.to) return false;
    const vessel = need(verb.vessel);
    if (earlier.at(-1)?.what !== what.id) start.push({ who: what.id!, is: 'in', what: vessel });
    return { what: vessel };
  },

  'a drink that is added is poured': (_, { verb, what, to }) =>
    verb.kind === 'put' &&
    what &&
    affords(what.thing, 'drinkable') &&
    to?.thing.motions?.full && { does: 'pour' },

  'a tree comes up where it is planted': (beat, { verb, what }) =>
    verb.kind === 'put' &&
    !verb.object &&
    !beat.to &&
    what &&
    affords(what.thing, 'rooted') && { does: 'build' },

  'a suitcase is packed by putting things in it': (beat, { verb, what, start, need }) => {
    if (verb.kind !== 'put' || verb.where !== 'into' || beat.to || !what?.thing.sockets?.inside) return false;
    const load = need('folded clothes', ['book']);
    start.push({ who: load, is: 'beside', what: what.id });
    return { what: load, to: what.id };
  },

  'anything else is planted in a hole': (beat, { verb, need }) =>
    verb.kind === 'put' && !verb.object && !beat.to && verb.goal !== undefined && { to: need(verb.goal) },

  'a pile of clothes is folded one at a time': (_, { verb, what, need }) =>
    verb.kind === 'use' &&
    verb.leaves === 'folded' &&
    what &&
    what.count === 1 &&
    (isA(what, 'furniture') || isCalled(what, 'basket laundry_basket suitcase')) && {
      what: need('shirt'),
      from: what.id,
    },

  'an animal drinks from a puddle': (beat, { verb, doer, setting, earlier, need }) =>
    verb.kind === 'consume' &&
    verb.by === 'drink' &&
    isBare(beat) &&
    !beat.from &&
    !earlier.at(-1)?.what &&
    isOneOf(doer?.thing.plan, ['quadruped', 'bird']) &&
    !setting.endsWith('water') && { what: need('puddle') },

  'a suitcase that packs itself is what is packed': (beat, { verb, doer }) =>
    verb.kind === 'put' &&
    isBare(beat) &&
    beat.with !== undefined &&
    doer &&
    !isLiving(doer) && { who: undefined, what: beat.with, with: undefined, to: doer.id },

  'what is painted on a canvas or a wall is drawn there': (beat, context) => {
    const { verb, what, start } = context;
    const given = start.findIndex(({ who, is }) => who === beat.what && is === 'on');
    const page = actorCalled(beat.to ?? start[given]?.what, context);
    const isPage = page && (affords(page.thing, 'writable') || affords(page.thing, 'upright'));
    if (
      !(verb.depicts ?? beat.does === 'paint') ||
      !what ||
      !isPage ||
      beat.becomes ||
      context.earlier.some((each) => idsIn(each).includes(what.id!))
    )
      return false;
    if (given >= 0) start.splice(given, 1);
    return {
      does: 'draw',
      to: page.id,
      with:
        beat.with ?? (beat.does === 'paint' ? keepToHand(context.need('paintbrush'), context) : undefined),
    };
  },

  'what is drawn is not there until it is': (_, { verb, what }) =>
    verb.depicts &&
    what &&
    !affords(what.thing, 'writable') &&
    !affords(what.thing, 'upright') &&
    by('sketch', { does: 'draw up' }),

  'a hole is not there until it is dug': (_, { verb, what }) =>
    verb.kind === 'use' &&
    verb.motion === 'dig' &&
    !verb.family &&
    what?.thing.sockets?.inside && { does: 'dig up' },

  'chairs are rearranged by pushing them': (_, { verb, what }) =>
    verb.kind === 'put' &&
    verb.others !== undefined &&
    what?.thing.sockets?.seat &&
    !what.thing.sockets.inside &&
    what.thing.metres < CHAIR_METRES && { does: 'push' },

  'to set a table is to lay it': (beat, { verb, what }) =>
    verb.kind === 'put' &&
    !verb.object &&
    !beat.to &&
    what &&
    isTable(what.thing) && { does: 'set the table' },

  'what is tidied, laid or made has things put on it': (beat, { verb, what, start, need }) => {
    if (verb.kind !== 'put' || !verb.object || !verb.goal) return false;
    const isHost = what !== undefined && what.thing.metres > FURNITURE_METRES;
    const to = isHost ? what.id! : (beat.to ?? need(verb.goal));
    if (what && !isHost) return { to };
    const mess = need(verb.object, verb.others);
    start.push({ who: mess, is: 'beside', what: to });
    const isCupboard = isHost && what.thing.sockets?.inside && what.thing.motions?.open;
    return { what: mess, to, ...(isCupboard && { where: 'into' }) };
  },
};

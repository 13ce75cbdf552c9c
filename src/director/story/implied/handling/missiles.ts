import { affords } from '../../../../library/affordances.ts';
import { doersOf, type Beat } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA, type Actor } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, isThing, type Context, type Rule } from '../rule.ts';
import { by, hasHands, isAgent, isCalled, isDone, isLoose } from './traits.ts';

const isPointed = (actor?: Actor): actor is Actor => isThing(actor) && affords(actor.thing, 'pointed');

/** Whether a sharp thing that reaches it stays in it. */
const takesAPoint = (actor?: Actor): actor is Actor =>
  isThing(actor) &&
  !affords(actor.thing, 'liquid') &&
  !affords(actor.thing, 'buoyant') &&
  !(actor.thing.sockets?.inside && actor.thing.metres < 1.2);

/** What a beat has a sharp thing end in. */
function targetIn(beat: Beat | undefined, missile: Actor, context: Context): Actor | undefined {
  const target =
    beat && doersOf(beat)[0] === missile.id ? actorCalled(beat.to ?? beat.what, context) : undefined;
  return takesAPoint(target) && isDone(beat!, 'stick land crash hit strike poke stab attach fly')
    ? target
    : undefined;
}

/** How what is sent through the air, or knocked there, arrives. */
export const MISSILES: Record<string, Rule> = {
  'what flies from a hand is sent by it': (beat, context) => {
    const { verb, doer, earlier } = context;
    const holding = earlier.findLast(({ what }) => what === doer?.id);
    if (verb.kind !== 'go' || verb.gait !== 'fly' || !isPointed(doer) || !holding) return false;
    return (
      verbOf(holding).kind === 'take' && { who: holding.who, does: 'throw', what: doer.id, family: undefined }
    );
  },

  'an archer has arrows to hand': (beat, context) => {
    const { verb, what, actors, start } = context;
    if (
      verb.kind === 'take' &&
      !beat.from &&
      isCalled(what, 'arrow') &&
      isNew(beat.what, context) &&
      actors.some((actor) => isCalled(actor, 'longbow'))
    )
      start.push({ who: beat.what!, is: 'unseen' });
    return false;
  },

  'a bow is drawn': (beat, { doer, what }) =>
    isDone(beat, 'lift pull draw') && hasHands(doer) && isCalled(what, 'longbow') && by('draw'),

  'a sharp thing sticks in what it is sent at': (beat, context) => {
    const { verb, doer, what, to, later } = context;
    const isSent = verb.kind === 'send' && isOneOf(verb.by, ['throw', 'shoot']) && isPointed(what);
    const missile = isSent ? what : isPointed(doer) ? doer : undefined;
    if (!missile) return false;
    const own = isSent ? (takesAPoint(to) ? to : undefined) : targetIn(beat, missile, context);
    const next = targetIn(later[0], missile, context);
    if (!isSent && !own && !(next && verb.kind === 'go')) return false;
    if (isSent && (to ? !own : !next && isOneOf(beat.where, ['up', 'away']))) return false;
    return by('lodge', {
      ...(!isSent && { does: 'land', what: undefined }),
      to: (own ?? next)?.id,
      where: 'to',
    });
  },

  'a stone that is sent across water skips': (beat, { doer, what, to, setting }) => {
    const stone = what ?? to;
    const isSkimmed =
      isDone(beat, 'throw toss glide') &&
      beat.where === 'across' &&
      hasHands(doer) &&
      isCalled(stone, 'stone rock');
    return (
      isSkimmed && setting.endsWith('water') && by('skim', { does: 'throw', what: stone!.id, to: undefined })
    );
  },

  'a window that something is sent through breaks': (beat, { verb, what, to, earlier, later }) =>
    verb.kind === 'send' &&
    isLoose(what) &&
    isCalled(to, 'window') &&
    beat.where === 'through' &&
    !earlier.some((each) => each.what === beat.to) &&
    !later.some((each) => verbOf(each).kind === 'strike') &&
    !affords(what.thing, 'glides') &&
    by('smash'),

  'whoever is knocked into something ends up there': (beat, { verb, doer, what, to }) =>
    verb.kind === 'strike' &&
    isOneOf(verb.leaves, ['flinch', 'topple']) &&
    doer &&
    (isAgent(what) || isLoose(what, 2)) &&
    !affords(what.thing, 'bounces') &&
    isThing(to) &&
    isOneOf(beat.where, ['into', 'onto', 'over']) &&
    !isDone(beat, 'poke jab stab bite peck') &&
    by('knock'),

  'lightning is seen as it strikes': (beat, { verb, doer, what, to, start }) => {
    if (!isCalled(doer, 'lightning_bolt') || verb.kind !== 'strike' || isBare(beat)) return false;
    start.push({ who: doer!.id!, is: 'unseen' });
    return !isA((what ?? to)!, 'clothing') && by('bolt', { what: (what ?? to)!.id, to: undefined });
  },
};

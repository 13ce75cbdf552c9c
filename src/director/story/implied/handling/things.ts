import { affords } from '../../../../library/affordances.ts';
import { doersOf } from '../../../../script/script.ts';
import { verbOf } from '../../../cast/pastimes.ts';
import { isA, isLiving, type Actor } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, whereOf, type Rule } from '../rule.ts';

const isMachine = (actor: Actor): boolean =>
  isA(actor, 'object', 'furniture', 'building') &&
  Boolean(actor.thing.motions?.on ?? actor.thing.motions?.off);

/** What stays where it is, and takes things in and gives them out. */
const isDispenser = (actor: Actor): boolean =>
  isA(actor, 'object', 'furniture', 'building') &&
  (isMachine(actor) || actor.thing.sockets?.inside !== undefined);

/** What a beat means when a lifeless thing does it, or has it done to a part of it. */
export const THINGS: Record<string, Rule> = {
  'a machine works by being switched on': (beat, { verb, doer }) =>
    (verb.kind === 'use' ||
      (verb.kind === 'go' && isOneOf(verb.gait, [undefined, 'run'])) ||
      (verb.kind === 'shift' && isOneOf(verb.by, ['spin', 'turn']))) &&
    isBare(beat) &&
    !whereOf(beat) &&
    doer &&
    isMachine(doer) && { does: 'turn on' },

  'and stops by being switched off': (beat, { verb, doer }) =>
    verb.kind === 'act' &&
    verb.where === 'to' &&
    isBare(beat) &&
    doer &&
    isMachine(doer) && { does: 'turn off' },

  'what a machine takes goes into it': (beat, { verb, doer, what, to }) => {
    const takes =
      isOneOf(verb.kind, ['take', 'consume', 'catch']) || (verb.kind === 'shift' && verb.by === 'pull');
    const item = what ?? to;
    return (
      takes &&
      doer &&
      item &&
      !beat.family &&
      isDispenser(doer) &&
      item.thing.metres < doer.thing.metres * 2 &&
      !beat.from && { who: item.id, does: 'enter', what: undefined, to: doer.id, where: 'into' }
    );
  },

  'and what it gives comes out of it': (_, { verb, doer, what }) => {
    const gives =
      verb.kind === 'give' ||
      (verb.kind === 'send' && isOneOf(verb.by, ['drop', 'release', 'shoot', 'throw'])) ||
      (verb.kind === 'shift' && verb.by === 'push') ||
      (verb.kind === 'change' && isOneOf(verb.by, ['appear', 'build'])) ||
      (verb.kind === 'emit' && verb.by === 'jet' && verb.stuff !== 'air');
    return (
      gives &&
      doer &&
      what &&
      isDispenser(doer) && {
        who: what.id,
        does: 'come out',
        what: undefined,
        to: undefined,
        from: doer.id,
        where: 'out of',
      }
    );
  },

  'a vessel that fills by itself stands under the tap': (beat, context) => {
    const { verb, what, doer, earlier, start } = context;
    const last = earlier.at(-1);
    const tap =
      last && verbOf(last).kind === 'switch'
        ? actorCalled(last.what ?? doersOf(last)[0], context)
        : undefined;
    const isFilled = verb.kind === 'emit' && verb.fills && what && what !== tap && (!doer || doer === tap);
    if (!isFilled || !tap?.thing.sockets?.spout) return false;
    if (isNew(what.id, context)) start.push({ who: what.id!, is: 'below', what: tap.id });
    return { who: undefined, does: 'replenish' };
  },

  'a rod is swung to cast it, and raised to reel in': (beat, context) => {
    const { verb, doer, what, start } = context;
    if (!what || !doer || !affords(what.thing, 'tethered')) return false;
    if (isNew(what.id, context)) start.push({ who: doer.id!, is: 'holding', what: what.id });
    if (verb.kind === 'shift' && verb.by === 'pull') return { does: 'lift' };
    return verb.kind === 'send' && verb.by === 'throw' && { does: 'swing', to: undefined, where: undefined };
  },

  'a blaze is put out with water': (beat, { verb, doer, what }) =>
    verb.kind === 'switch' &&
    verb.state === 'off' &&
    doer &&
    isLiving(doer) &&
    what?.thing.bones?.flame &&
    what.thing.metres > 0.5 && { does: 'spray', what: undefined, to: what.id, with: beat.with },

  'what has gone into a bowl is stirred or poured in the bowl': (beat, { verb, earlier, actors }) => {
    const isLoose =
      (verb.kind === 'use' && verb.motion === 'stir') ||
      (verb.kind === 'emit' && verb.by === 'pour' && !verb.tool);
    const last = earlier.findLast(({ what }) => what === beat.what);
    const vessel = last && whereOf(last) === 'into' && verbOf(last).kind !== 'go' ? last.to : undefined;
    return (
      isLoose &&
      beat.what !== undefined &&
      vessel !== beat.to &&
      actors.some(({ id }) => id === vessel) && { what: vessel }
    );
  },
};

import { isA, isLiving } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { actorCalled, isSettled, type Rule } from './rule.ts';

/** What a beat is done to, and what it then really is. */
export const OBJECTS: Record<string, Rule> = {
  'a passenger who is picked up gets in': (beat, context) => {
    const { doer, what, previous } = context;
    const vehicle = [doer, actorCalled(previous?.what, context)].find(
      (each) => each?.thing.plan === 'wheeled',
    );
    const isFare = beat.does === 'pick up' && what && isA(what, 'person') && !vehicle?.thing.sockets?.hand;
    return isFare && vehicle && { who: what.id, does: 'get in', what: undefined, to: vehicle.id };
  },

  'to disappear into something is to go into it': (beat, { verb }) =>
    verb.kind === 'change' &&
    verb.by === 'vanish' &&
    beat.to !== undefined &&
    !(beat.who && beat.what) && { does: 'go', where: beat.where === 'behind' ? 'behind' : 'into' },

  'a bicycle is pumped up, and stays the size that it was': (_, { verb, doer, what }) =>
    verb.kind === 'change' && verb.by === 'grow' && doer && what && isA(what, 'vehicle') && { does: 'pump' },

  'a seed grows into a seedling': (beat, { verb, doer, what }) => {
    const thing = (what ?? doer)?.thing.matures;
    return (
      verb.kind === 'change' &&
      isOneOf(verb.by, ['grow', 'become']) &&
      !beat.becomes &&
      thing !== undefined && { becomes: { thing } }
    );
  },

  'to bite food, or to lick up ants, is to eat': (beat, { verb, doer, what, earlier, actors }) => {
    const morsel = what ?? actors.find(({ id }) => id === earlier.at(-1)?.what);
    if (!doer || !morsel || beat.to || beat.part) return false;
    const isBitten =
      verb.kind === 'strike' &&
      verb.by === 'mouth' &&
      (isA(morsel, 'food') || (!what && beat.does === 'bite' && !isLiving(morsel)));
    const isLickedUp =
      verb.kind === 'touch' &&
      verb.alone !== undefined &&
      isLiving(morsel) &&
      morsel.thing.metres < doer.thing.metres / 10;
    return (isBitten || isLickedUp) && { does: 'eat', what: morsel.id };
  },

  'skates and skis are put on by getting onto them': (_, { verb, what }) =>
    verb.kind === 'wear' &&
    !verb.off &&
    what?.thing.riderAction &&
    !what.thing.wornOn && { does: 'get on', what: undefined, to: what.id, where: 'onto' },

  'whoever is on wheels rolls along on them': (beat, context) => {
    const { doer, start, earlier } = context;
    if (beat.does !== 'roll' || beat.what || beat.where === 'off' || !doer) return false;
    const boarded = earlier.findLast(({ who, where }) => who === doer.id && where === 'onto')?.to;
    const ridden = start.find(({ who, is }) => who === doer.id && is === 'riding')?.what;
    return actorCalled(boarded ?? ridden, context)?.thing.riderAction !== undefined && { does: 'glide' };
  },

  'what is ridden is the mount that is there': (beat, context) => {
    const { verb, doer, actors } = context;
    if (verb.kind !== 'ride' || beat.what || !doer || !isLiving(doer)) return false;
    // One sails the boat that one has built.
    const made = actors.find((actor) => isA(actor, 'vehicle') && actor.id === context.earlier.at(-1)?.what);
    if (verb.object || doer.thing.plan !== 'biped') return { what: made?.id };
    const mounts = actors.filter(
      (actor) =>
        actor !== doer && (actor.thing.sockets?.seat ?? actor.thing.riderAction) && !isA(actor, 'furniture'),
    );
    return mounts.length === 1 && { what: mounts[0]!.id };
  },

  'birds are fed bread': (beat, { to, need }) =>
    beat.does === 'feed' && !beat.what && !beat.with && to?.thing.plan === 'bird' && { what: need('bread') },

  "a verb's usual object is there from the start": (beat, context) => {
    const { verb, doer, earlier, need } = context;
    const { kind, object } = verb;
    // What is thrown, given or drunk is more likely what was handled last.
    const isOpen = isOneOf(kind, ['send', 'give', 'consume']) && earlier.at(-1)?.what !== undefined;
    const isNeedless =
      kind === 'ride'
        ? isSettled(context) || doer?.thing.plan === 'wheeled'
        : kind === 'consume'
          ? doer?.thing.plan !== 'biped'
          : beat.to !== undefined && kind !== 'send';
    return (
      object !== undefined &&
      doer &&
      isLiving(doer) &&
      !beat.what &&
      !beat.part &&
      !(verb.kind === 'use' && verb.carriage && beat.with) &&
      !isOpen &&
      !isNeedless && { what: need(object) }
    );
  },
};

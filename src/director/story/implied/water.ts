import { affords } from '../../../library/affordances.ts';
import type { Beat, Scene } from '../../../script/script.ts';
import type { Setting } from '../../block/actions.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isA, isLiving, type Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { hasInlet } from '../shore.ts';
import { isBare, isNew, type Rule } from './rule.ts';

/** Anything smaller is a puddle or a bath, and stands by the water. */
const OPEN_WATER_METRES = 4;

/** In a world of water, a pond or a pool that the script names is that water, and needs no figure. */
export const isTheWorld = (actor: Actor, setting: Setting): boolean =>
  setting.endsWith('water') &&
  isA(actor, 'object') &&
  affords(actor.thing, 'liquid') &&
  actor.thing.metres > OPEN_WATER_METRES;

/** A scene with such members spoken of as "the water". */
export function withWaterUnnamed(scene: Scene, waters: readonly (string | undefined)[]): Scene {
  const isWater = (id?: string): boolean => id !== undefined && waters.includes(id);
  const unnamed = (beat: Beat): Beat => {
    if (isWater(beat.from)) return { ...beat, from: undefined, where: beat.to ? beat.where : 'out of' };
    if (isWater(beat.what)) return { ...beat, what: undefined };
    if (!isWater(beat.to)) return beat;
    const where = beat.where ?? verbOf(beat).where ?? 'to';
    return { ...beat, to: undefined, where: where === 'onto' ? 'into' : where };
  };
  return {
    ...scene,
    beats: scene.beats?.map(unnamed),
    start: scene.start?.filter(({ who, what }) => !isWater(who) && !isWater(what)),
  };
}

/** What a beat has to do with water. */
export const WATER: Record<string, Rule> = {
  'a dive to one side is a goalkeeper’s': (beat, { verb }) =>
    verb.kind === 'go' &&
    verb.goal !== undefined &&
    isOneOf(beat.where, ['left', 'right']) && { does: 'leap' },

  'and so is one that ends in a catch on dry land': (beat, { verb, later: [next], setting }) =>
    verb.kind === 'go' &&
    verb.goal !== undefined &&
    isBare(beat) &&
    !setting.endsWith('water') &&
    next !== undefined &&
    next.who === beat.who &&
    verbOf(next).kind === 'catch' && { does: 'pounce', to: next.what },

  'a wave is surfed on a board, just ahead of it': (beat, context) => {
    const { verb, doer, what, start, need } = context;
    if (verb.kind !== 'ride' || !doer || !what || !affords(what.thing, 'surges') || !isNew(doer.id, context))
      return false;
    const board = need('surfboard');
    start.push(
      { who: what.id!, is: 'left' },
      { who: board, is: 'right', what: what.id },
      { who: doer.id!, is: 'riding', what: board },
    );
    return false;
  },

  'and breaks from the left, as its curl shows': (_, { verb, doer, start }) => {
    if (verb.kind === 'strike' && doer && affords(doer.thing, 'surges'))
      start.push({ who: doer.id!, is: 'left' });
    return false;
  },

  'somebody is pulled out of the water by the hand': (beat, { verb, what, setting }) =>
    setting === 'water' &&
    isOneOf(verb.kind, ['take', 'shift']) &&
    what &&
    isA(what, 'person') &&
    !beat.from &&
    !beat.to && { does: 'help', where: 'out of' },

  'a diver needs water': (beat, { verb, setting, world, actors, need }) => {
    if (verb.goal === undefined || verb.kind === 'put' || !isBare(beat)) return false;
    const pool = actors.find(({ thing }) => affords(thing, 'liquid'))?.id;
    const hasOwn = setting.endsWith('water') || hasInlet(world);
    return { where: 'into', to: hasOwn ? undefined : (pool ?? need(verb.goal)) };
  },

  'a thing that comes down, or skips, by a lake does so on the lake': (beat, { verb, doer, setting }) =>
    setting === 'water' &&
    verb.kind === 'go' &&
    isOneOf(verb.gait, ['land', 'jump']) &&
    isBare(beat) &&
    !beat.where &&
    doer &&
    !isLiving(doer) &&
    !isA(doer, 'vehicle') && { where: 'into' },
};

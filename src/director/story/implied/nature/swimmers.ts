import { affords } from '../../../../library/affordances.ts';
import { isLiving } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { hasInlet } from '../../shore.ts';
import { actorCalled, isBare, isNew, whereOf, type Context, type Rule } from '../rule.ts';
import { gaitIn, isAnimal, lastOwn, nextOwn } from './course.ts';

const poolOf = ({ actors }: Context): string | undefined =>
  actors.find(({ thing }) => affords(thing, 'liquid'))?.id;

const hasSurface = (context: Context): boolean =>
  context.setting === 'water' || hasInlet(context.world) || poolOf(context) !== undefined;

/** What is done in and out of water that has a surface. */
export const SWIMMERS: Record<string, Rule> = {
  'a fish that swims to one side of its tank is in it': (beat, context) => {
    const { doer, to, start } = context;
    const isTank = isOneOf(to?.name, ['fish tank', 'fishbowl']) && isOneOf(beat.where, ['left', 'right']);
    if (!isTank || doer?.thing.plan !== 'fish') return false;
    if (isNew(doer.id, context)) start.push({ who: doer.id!, is: 'in', what: to!.id });
    return { to: undefined };
  },

  'a fish on dry land is in whatever water there is': (_, context) => {
    const { actors, start, setting, earlier } = context;
    const pool = poolOf(context);
    const fishes = actors.filter(({ thing }) => thing.plan === 'fish' && thing.natural === 'swim');
    for (const { id } of pool && earlier.length === 0 && !setting.endsWith('water') ? fishes : [])
      if (isNew(id, context) && id !== context.doer?.id) start.push({ who: id!, is: 'in', what: pool });
    return false;
  },

  'whoever leaps out of the water and lands does so ashore': (beat, context) =>
    gaitIn(beat) === 'jump' &&
    beat.where === 'out of' &&
    isBare(beat) &&
    context.setting === 'water' &&
    context.doer?.thing.plan !== 'fish' &&
    gaitIn(nextOwn(context)) === 'land' && { does: 'emerge' },

  'what surfaces was under the water': (beat, context) => {
    const { doer, start, setting } = context;
    const source = actorCalled(beat.from, context);
    const rises =
      isOneOf(beat.does, ['surface', 'rise', 'ascend', 'pop up', 'peek out']) ||
      ((beat.does === 'emerge' || (whereOf(beat) === 'up' && gaitIn(beat) !== 'jump')) &&
        gaitIn(beat) !== undefined &&
        doer?.thing.plan === 'fish');
    const isWet = source
      ? affords(source.thing, 'liquid')
      : lastOwn(context)
        ? hasSurface(context)
        : setting === 'water' &&
          (beat.does === 'surface' || whereOf(beat) === 'out of' || doer?.thing.plan === 'fish');
    const takesOff = isOneOf(beat.does, ['rise', 'ascend']) && !source && doer?.thing.plan === 'bird';
    if (!doer || !rises || beat.to || !isWet || takesOff) return false;
    if (!lastOwn(context))
      start.push(...(source ? [{ who: doer.id!, is: 'in', what: source.id } as const] : []), {
        who: doer.id!,
        is: 'submerged',
      });
    return { family: 'swimming' };
  },

  'and what dives or sinks when it is afloat already goes under': (beat, context) => {
    const { verb, doer, to } = context;
    const goesDown =
      verb.kind === 'go' &&
      (whereOf(beat) === 'down' ||
        verb.goal !== undefined ||
        (beat.where === 'into' && verb.gait === 'fall'));
    if (!goesDown || !hasSurface(context) || (to && !affords(to.thing, 'liquid')) || beat.from) return false;
    const isNative = doer?.thing.natural === 'swim' && !lastOwn(context) && !beat.to;
    return { family: 'swimming', ...(isNative && { does: 'submerge', where: 'down' }) };
  },

  'one that disappears at sea goes under': (beat, { verb, doer, setting }) =>
    verb.kind === 'change' &&
    verb.by === 'vanish' &&
    isBare(beat) &&
    setting === 'water' &&
    isOneOf(doer?.thing.natural, ['swim', 'sail']) && { does: 'submerge', where: 'down', family: 'swimming' },

  'a stone skips on it': (beat, { doer, setting }) =>
    isOneOf(beat.does, ['skip', 'hop', 'bounce']) &&
    isBare(beat) &&
    setting === 'water' &&
    doer &&
    !isLiving(doer) && { does: 'skip', where: 'across', family: 'courses' },

  'what comes down a hill and goes in has a pond to go into': (beat, context) => {
    const isAtFoot = actorCalled(lastOwn(context)?.from, context)?.thing.way !== undefined;
    return (
      beat.where === 'into' &&
      isBare(beat) &&
      isAtFoot &&
      !hasSurface(context) && { to: context.need('pond') }
    );
  },

  'a water bird dips its head in the water that it is on': (beat, { doer, setting }) =>
    beat.does === 'lower its head' &&
    beat.where === 'into' &&
    isBare(beat) &&
    setting === 'water' &&
    doer?.thing.plan === 'bird' && { does: 'dabble', where: undefined },
  'a whale spouts upward': (beat, { verb, doer }) =>
    verb.kind === 'emit' &&
    verb.stuff === 'water' &&
    verb.by === 'jet' &&
    isBare(beat) &&
    isAnimal(doer) &&
    doer.thing.bones?.fluke && { family: 'swimming' },

  'what was swum to is brought back to the bank': (beat, context) => {
    const last = lastOwn(context);
    const carries = isOneOf(beat.does, ['carry', 'bring']) && !beat.to && !beat.where;
    return (
      carries && gaitIn(last) === 'swim' && context.what && !isLiving(context.what) && { where: 'out of' }
    );
  },
};
